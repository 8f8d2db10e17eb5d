#include "engine/uci/genfens.h"

#include <climits>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "engine/arena/search_player.h"
#include "engine/base/status_macros.h"
#include "engine/game/random_opening.h"
#include "engine/openings/openings.h"

namespace basil {
namespace {

constexpr int kMaxImbalance = 400;
constexpr uint64_t kNodesPerOpening = 5000;

absl::StatusOr<std::vector<Position>> ReadOpenings(const std::string& path) {
  ASSIGN_OR_RETURN(File file, OpenForReading(path));
  ByteStream bytes = ByteStream::FromFile(std::move(file), path);
  std::vector<Position> openings;
  RETURN_IF_ERROR(
      bytes.Kind() == FileKind::kBook
          ? ForEachBookOpening(std::move(bytes), {}, CollectInto(openings))
          : ForEachTextOpening(LineReader(std::move(bytes)), {},
                               CollectInto(openings)));
  return openings;
}

// A path may hold spaces, and OpenBench may send more words after it.
std::string BookPath(Words words) {
  for (Words path = words; !path.empty(); path = path.first(path.size() - 1)) {
    std::error_code error;
    if (std::string text(TextOf(path)); std::filesystem::exists(text, error))
      return text;
  }
  return std::string(TextOf(words));
}

}  // namespace

absl::Status GenerateFens(Words arguments, std::shared_ptr<const Model> model,
                          Output& output, int hash_megabytes) {
  uint64_t seed = 0;
  if (arguments.size() < 5 || !absl::EqualsIgnoreCase(arguments[1], "seed") ||
      !absl::SimpleAtoi(arguments[2], &seed) ||
      !absl::EqualsIgnoreCase(arguments[3], "book")) {
    return absl::InvalidArgumentError(
        "expected genfens N seed S book None|FILE");
  }
  ASSIGN_OR_RETURN(const int count,
                   ParseBounded("the count", arguments[0], 0, INT_MAX));
  std::vector<Position> book = {Position::Start()};
  int plies = 8;
  if (!absl::EqualsIgnoreCase(arguments[4], "None")) {
    ASSIGN_OR_RETURN(book, ReadOpenings(BookPath(arguments.subspan(4))));
    plies = 4;
  }

  SearchPlayer judge(std::move(model), hash_megabytes,
                     {.nodes = kNodesPerOpening});
  const OpeningSampler sampler = {
      .book = book, .random_plies = plies, .either_side_moves = true};
  Random random(seed);
  for (int i = 0; i < count; ++i) {
    const std::optional<Position> opening =
        sampler.Draw(random, [&](const Position& position, int) {
          return std::abs(judge.Assess(position)) <= kMaxImbalance;
        });
    if (!opening)
      return absl::InvalidArgumentError(
          "the book leads to no balanced opening");
    output.SendInfo("genfens " + ToFen(*opening));
  }
  return absl::OkStatus();
}

}  // namespace basil
