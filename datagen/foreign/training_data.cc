#include "datagen/foreign/training_data.h"

#include <utility>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/match.h"
#include "engine/base/random.h"
#include "engine/base/status_macros.h"
#include "engine/io/input.h"
#include "eval/endgame/known_endings.h"

namespace basil {
namespace {

// Single positions do not say where a game ends, but those of one game are
// usually together.
constexpr int kPositionsHeldOutTogether = 256;

}  // namespace

absl::Status TrainingData::Read(const Visitor& visitor) const {
  absl::flat_hash_set<uint64_t> games;
  uint64_t single_positions = 0;
  uint64_t run_hash = 0;
  const auto on_game = [&](const StoredGame& game, const RecordPlace&) {
    std::vector<TrainingPosition> kept = KeptPositions(
        game, {.quiet_only = !every_position, .needs_result = needs_result});
    const bool single = game.plies.size() == 1;
    if (single && with_unscored && game.result && !game.plies[0].white_score &&
        IsQuiet(game.start, game.plies[0].move, 0))
      kept.push_back({game.start, game.plies[0].move, 0, *game.result});
    // Stretches of games are too many to remember.
    const bool whole = !single && !game.may_stop_early;
    if (kept.empty() || (whole && !games.insert(game.Hash()).second))
      return absl::OkStatus();
    if (single && single_positions++ % kPositionsHeldOutTogether == 0)
      run_hash = Random(game.Hash(), single_positions).Next();
    std::vector<TrainingPosition> wanted;
    for (const TrainingPosition& labelled : kept) {
      if (every_position || !KnownEndingScore(labelled.position))
        wanted.push_back(labelled);
    }
    return visitor.on_game({single ? run_hash : game.Hash(), wanted, &game});
  };
  ASSIGN_OR_RETURN(const auto files, ListFiles(paths, format.extensions()));
  for (const std::string& file : files) {
    ASSIGN_OR_RETURN(ByteStream bytes, OpenInput(file));
    DataFormat actual = format;
    // Another trainer's binary data has zeros, and needs its format named.
    const bool binary =
        format.encoding.empty() && bytes.Kind() != FileKind::kUtf16 &&
        absl::StrContains(bytes.Peek(1).substr(0, kFileHeadBytes), '\0');
    if (format.kind == DataFormat::kBasil && !HoldsGames(bytes) && !binary)
      actual.kind = DataFormat::kText;
    absl::Status status =
        ReadDataStream(std::move(bytes), actual, {visitor.on_header, on_game});
    if (actual.kind == DataFormat::kText && visitor.on_text_end &&
        (status.ok() || absl::IsCancelled(status)))
      RETURN_IF_ERROR(InFile(file, visitor.on_text_end()));
    RETURN_IF_ERROR(status);
  }
  return absl::OkStatus();
}

}  // namespace basil
