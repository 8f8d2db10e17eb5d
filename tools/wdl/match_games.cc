#include "tools/wdl/match_games.h"

#include "absl/strings/match.h"
#include "engine/pgn/score_comment.h"

namespace basil {

void CountMatchGame(const PgnGame& game, absl::string_view player,
                    const WdlModel& shown_by, OutcomeCounts& counts) {
  // A loss on time says nothing of the positions before it.
  const std::string* termination = game.FindTag("Termination");
  if (!game.result ||
      (termination && !absl::EqualsIgnoreCase(*termination, "normal") &&
       !absl::EqualsIgnoreCase(*termination, "adjudication"))) {
    return;
  }
  const GameScores scores = ScoresOf(game);
  Position position = game.start;
  for (size_t ply = 0; const PgnMove& entry : game.main_line.moves) {
    const std::optional<ReportedScore> score = scores.for_white[ply++];
    const std::string* name =
        game.FindTag(position.turn() == kWhite ? "White" : "Black");
    if (score && score->unit == ReportedScore::kCentipawns && name &&
        absl::StartsWithIgnoreCase(*name, player)) {
      const int material = MaterialOf(position);
      counts.Add(shown_by.RawScore(score->value, material), material,
                 *game.result);
    }
    PlayOrPass(position, entry.move);
  }
}

}  // namespace basil
