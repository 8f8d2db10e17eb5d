#include "tools/review/tally.h"

#include <algorithm>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"

namespace basil {
namespace {

template <size_t kRows>
std::string CountsTable(const char* heading,
                        const std::array<const char*, kRows>& names,
                        const std::array<MistakeCounts, kRows>& counts) {
  std::string table = absl::StrFormat("\n%-18s %12s %9s %9s\n", heading,
                                      "Inaccuracies", "Mistakes", "Blunders");
  for (size_t row = 0; row < kRows; ++row) {
    if (counts[row] == MistakeCounts()) continue;
    const auto [inaccuracies, mistakes, blunders] = counts[row];
    absl::StrAppendFormat(&table, "%-18s %12d %9d %9d\n", names[row],
                          inaccuracies, mistakes, blunders);
  }
  return table;
}

std::string TotalsHeading(const char* heading) {
  return absl::StrFormat("\n%-40s %6s %5s %5s %6s %12s %9s %9s\n", heading,
                         "Games", "Wins", "Draws", "Losses", "Inaccuracies",
                         "Mistakes", "Blunders");
}

std::string TotalsRow(std::string name, const SideTotals& totals) {
  if (totals.games == 0) return "";
  // A tag must not send commands to the terminal.
  std::ranges::replace_if(name, absl::ascii_iscntrl, ' ');
  const auto [inaccuracies, mistakes, blunders] = totals.mistakes;
  return absl::StrFormat("%-40s %6d %5d %5d %6d %12d %9d %9d\n", name,
                         totals.games, totals.wins, totals.draws, totals.losses,
                         inaccuracies, mistakes, blunders);
}

std::string ResultTables(const Tally& tally) {
  constexpr size_t kOpeningsShown = 10;
  std::string text = TotalsHeading("Colour");
  for (const Color side : kColors)
    text += TotalsRow(kColorNames[side], tally.by_color[side]);
  std::vector<OpeningGroup> openings = tally.openings.Groups();
  if (openings.empty()) return text;
  openings.resize(std::min(openings.size(), kOpeningsShown));
  text += TotalsHeading("Opening");
  for (const OpeningGroup& group : openings) {
    const bool named = !group.name.empty();
    text += TotalsRow(absl::StrCat(named ? group.name : group.moves, ", as ",
                                   kColorNames[group.side]),
                      group.totals);
    if (named) absl::StrAppend(&text, "  ", group.moves, "\n");
    if (!group.trouble.empty())
      absl::StrAppend(&text, "  ", group.trouble, "\n");
  }
  return text;
}

std::string HabitsText(const Habits& habits) {
  if (habits.games() == 0) return "";
  const std::vector<Habit> costliest = habits.Costliest();
  std::string text = "\nWhat to work on\n";
  if (costliest.empty()) absl::StrAppend(&text, Habits::kNoPattern, "\n");
  for (int rank = 0; const Habit& habit : costliest) {
    absl::StrAppendFormat(
        &text, "%d. %s: %d times in %d games, costing %.1f points\n", ++rank,
        habit.name(), habit.count, habit.games, habit.points);
    for (const Habit::Example& example : habit.examples)
      absl::StrAppendFormat(&text, "   Game %d, %s\n", example.game,
                            example.label);
  }
  return text;
}

}  // namespace

void Tally::Add(const GameReview& review) {
  ++games;
  habits.Add(review);
  for (const Color side : kColors) {
    if (!review.judged[side]) continue;
    by_color[side].Add(review, side);
    openings.Add(review, side);
  }
  for (const ReviewedMove& move : review.moves) {
    if (!move.move || !review.judged[move.before.turn()]) continue;
    const int phase = static_cast<int>(move.phase);
    ++moves_by_phase[phase];
    if (move.pace) ++moves_by_pace[static_cast<int>(*move.pace)];
    if (!move.mistake) continue;
    const int severity = static_cast<int>(move.mistake->severity);
    ++by_phase[phase][severity];
    ++by_cause[static_cast<int>(move.mistake->reason.cause)][severity];
    if (move.pace) ++by_pace[static_cast<int>(*move.pace)][severity];
  }
}

std::string TallyTable(const Tally& tally) {
  std::string text = absl::StrFormat("Games reviewed: %d", tally.games);
  if (tally.skipped > 0) {
    absl::StrAppendFormat(&text, ", skipped: %d", tally.skipped);
  }
  if (tally.without_player > 0) {
    absl::StrAppendFormat(&text, ", without the player: %d",
                          tally.without_player);
  }
  if (tally.by_phase == Tally().by_phase) return text + "\nNo mistakes found\n";
  text += "\n" + HabitsText(tally.habits) +
          CountsTable("Phase", kPhaseNames, tally.by_phase) +
          CountsTable("Reason", kCauseNames, tally.by_cause);
  if (tally.by_pace != Tally().by_pace)
    text += CountsTable("Clock", kPaceNames, tally.by_pace);
  return tally.games > 1 ? text + ResultTables(tally) : text;
}

}  // namespace basil
