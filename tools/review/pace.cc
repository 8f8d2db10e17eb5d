#include "tools/review/pace.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"

namespace basil {
namespace {

// Both are shares of the time that a side starts with.
constexpr double kTimeTroubleLeft = 1.0 / 10;
constexpr double kHasteSpent = 1.0 / 120;

struct ClockReading {
  double seconds;
  bool two_fields;  // Then they may really be hours and minutes.
};

// From a comment such as "[%clk 0:04:55.3]".
std::optional<ClockReading> ClockAfter(const PgnMove& move) {
  constexpr absl::string_view kCommand = "[%clk";
  const std::string text =
      absl::AsciiStrToLower(absl::StrJoin(move.comments, " "));
  const size_t found = text.find(kCommand.data());
  if (found == text.npos) return std::nullopt;
  const size_t start = found + kCommand.size();
  const std::vector<std::string> fields =
      absl::StrSplit(text.substr(start, text.find(']', start) - start), ':');
  double seconds = 0;
  for (const std::string& field : fields) {
    double value = 0;
    if (!absl::SimpleAtod(field, &value) || !(value >= 0)) return std::nullopt;
    seconds = 60 * seconds + value;
  }
  return {{seconds, fields.size() == 2}};
}

// The first period of a time control.
struct Period {
  std::optional<double> seconds;
  double increment = 0;
  bool daily = false;
};

// From "300+3" or "40/5400+30:1800+30", or from words such as "40 moves in 90
// minutes, with 30 seconds a move".
Period PeriodOf(absl::string_view tag) {
  constexpr const char* kDigits = "0123456789";
  const std::string text = absl::AsciiStrToLower(tag);
  Period period = {.seconds = {}, .daily = absl::StrContains(text, "day")};
  size_t end = 0;
  for (size_t start; period.increment == 0 &&
                     (start = text.find_first_of(kDigits, end)) != text.npos;) {
    const std::string before = text.substr(end, start - end);
    end = std::min(text.find_first_not_of("0123456789.", start), text.size());
    const absl::string_view after =
        absl::StripLeadingAsciiWhitespace(absl::string_view(text).substr(end));
    double value = 0;
    if (!absl::SimpleAtod(text.substr(start, end - start), &value) ||
        absl::StartsWith(after, "/") || absl::StartsWith(after, "mov"))
      continue;
    const int unit = absl::StartsWith(after, "h")   ? 3600
                     : absl::StartsWith(after, "m") ? 60
                                                    : 1;
    if (!period.seconds) {
      period.seconds = value * unit;
    } else if (before == ":") {
      break;
    } else if (unit == 1 && (absl::StrContains(before, '+') ||
                             absl::StrContains(before, "inc") ||
                             absl::StartsWith(after, "s"))) {
      period.increment = value;
    }
  }
  period.daily |= period.seconds >= 12 * 3600;
  return period;
}

// One side's clock, whose first reading shows what the tag and the others mean.
class SideClock {
 public:
  SideClock(const Period& period, ClockReading first, bool first_move)
      : whole_(period.seconds.value_or(first.seconds)),
        increment_(period.increment) {
    // Arbiters write "90+30" for minutes, and some clocks show no seconds.
    if (first.seconds > 2 * whole_ + increment_ ||
        (first.two_fields && 4 * increment_ > whole_))
      whole_ *= 60;
    if (first.two_fields && 30 * first.seconds < whole_) unit_ = 60;
    // Going berserk halves the clock and gives up the increment.
    if (first_move && !first.two_fields && 2 * first.seconds == whole_) {
      whole_ /= 2;
      increment_ = 0;
    }
  }

  std::optional<Pace> PaceOf(ClockReading before, ClockReading after) const {
    if (unit_ * before.seconds < kTimeTroubleLeft * whole_)
      return Pace::kTimeTrouble;
    const double spent = unit_ * (before.seconds - after.seconds) + increment_;
    const double limit = kHasteSpent * whole_;
    if (unit_ > 1 && spent < limit + unit_) return std::nullopt;
    // Less than nothing was spent if a new period has added its time.
    return spent > -1 && spent < limit ? Pace::kHaste : Pace::kUnhurried;
  }

 private:
  double whole_;
  double increment_;
  double unit_ = 1;  // Seconds in the last field of a reading.
};

}  // namespace

std::vector<std::optional<Pace>> PacesOf(const PgnGame& game) {
  const std::string* tag = game.FindTag("TimeControl");
  const Period period = PeriodOf(tag ? *tag : "");
  std::vector<std::optional<Pace>> paces(game.main_line.moves.size());
  // There, the comments do not hold the time that is left.
  if (period.daily) return paces;
  std::array<std::optional<SideClock>, 2> clocks;
  std::array<std::optional<ClockReading>, 2> readings;
  for (size_t ply = 0; ply < paces.size(); ++ply) {
    std::optional<SideClock>& clock = clocks[ply % 2];
    const std::optional<ClockReading> after =
        ClockAfter(game.main_line.moves[ply]);
    const std::optional<ClockReading> before =
        std::exchange(readings[ply % 2], after);
    if (!after) continue;
    if (!clock) clock.emplace(period, *after, ply < 2);
    if (before) paces[ply] = clock->PaceOf(*before, *after);
  }
  return paces;
}

}  // namespace basil
