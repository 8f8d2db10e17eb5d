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
#include "engine/base/status_macros.h"
#include "engine/game/random_opening.h"
#include "engine/notation/epd.h"

namespace basil {
namespace {

constexpr int kMaxImbalance = 400;
constexpr uint64_t kNodesPerOpening = 5000;
constexpr int kMaxAttempts = 1000;

absl::StatusOr<Position> BalancedOpening(const std::vector<Position>& book,
                                         int plies, Searcher& searcher,
                                         Random& random) {
  for (int attempt = 0; attempt < kMaxAttempts; ++attempt) {
    const Position& start = book[random.Below(book.size())];
    // The extra ply gives each side its share of first moves.
    const auto opening = RandomOpening(start, plies + random.Below(2), random);
    if (!opening) continue;
    const SearchResult result =
        searcher.Search(Game(*opening), {.nodes = kNodesPerOpening});
    if (std::abs(result.score) <= kMaxImbalance) return *opening;
  }
  return absl::InvalidArgumentError("the book leads to no balanced opening");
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
                          Output& output) {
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
    ASSIGN_OR_RETURN(book, ReadPositions(BookPath(arguments.subspan(4))));
    plies = 4;
  }

  Searcher searcher(std::move(model));
  Random random(seed);
  for (int i = 0; i < count; ++i) {
    ASSIGN_OR_RETURN(const Position opening,
                     BalancedOpening(book, plies, searcher, random));
    output.SendInfo("genfens " + ToFen(opening));
  }
  return absl::OkStatus();
}

}  // namespace basil
