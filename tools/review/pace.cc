#include "tools/review/pace.h"

#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"

namespace basil {
namespace {

// Both are shares of the time that a side starts with.
constexpr double kTimeTroubleLeft = 1.0 / 10;
constexpr double kHasteSpent = 1.0 / 120;

// In seconds, from a comment such as "[%clk 0:04:55.3]".
std::optional<double> ClockAfter(const PgnMove& move) {
  constexpr absl::string_view kCommand = "[%clk";
  const std::string text =
      absl::AsciiStrToLower(absl::StrJoin(move.comments, " "));
  const size_t found = text.find(kCommand.data());
  if (found == text.npos) return std::nullopt;
  const size_t start = found + kCommand.size();
  double seconds = 0;
  for (const absl::string_view field :
       absl::StrSplit(text.substr(start, text.find(']', start) - start), ':')) {
    double value = 0;
    if (!absl::SimpleAtod(field, &value) || !(value >= 0)) return std::nullopt;
    seconds = 60 * seconds + value;
  }
  return seconds;
}

struct FirstPeriod {
  std::optional<double> seconds;
  double increment = 0;
};

// From a TimeControl tag such as "300+3" or "40/5400+30:1800+30".
FirstPeriod FirstPeriodOf(const PgnGame& game) {
  const std::string* tag = game.FindTag("TimeControl");
  if (!tag) return {};
  std::string text = tag->substr(0, tag->find(':'));
  text.erase(0, text.find('/') + 1);
  const std::pair<std::string, std::string> parts = absl::StrSplit(text, '+');
  FirstPeriod period;
  if (double value = 0; absl::SimpleAtod(parts.first, &value))
    period.seconds = value;
  if (double value = 0; absl::SimpleAtod(parts.second, &value))
    period.increment = value;
  return period;
}

}  // namespace

std::vector<std::optional<Pace>> PacesOf(const PgnGame& game) {
  const FirstPeriod period = FirstPeriodOf(game);
  std::array<std::optional<double>, 2> whole = {period.seconds, period.seconds};
  std::array<std::optional<double>, 2> clocks;
  std::vector<std::optional<Pace>> paces;
  for (const PgnMove& move : game.main_line.moves) {
    const size_t side = paces.size() % 2;
    const std::optional<double> after = ClockAfter(move);
    const std::optional<double> before = std::exchange(clocks[side], after);
    if (!whole[side]) whole[side] = after;
    std::optional<Pace>& pace = paces.emplace_back();
    if (!after || !before) continue;
    // Less than nothing was spent if a new period has added its time.
    const double spent = *before + period.increment - *after;
    const bool hasty = spent > -1 && spent < kHasteSpent * *whole[side];
    pace = *before < kTimeTroubleLeft * *whole[side] ? Pace::kTimeTrouble
           : hasty                                   ? Pace::kHaste
                                                     : Pace::kUnhurried;
  }
  return paces;
}

}  // namespace basil
