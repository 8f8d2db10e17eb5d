#include "tools/review/tally.h"

#include <algorithm>
#include <functional>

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
  auto openings = tally.CommonestOpeningsFirst();
  if (openings.empty()) return text;
  openings.resize(std::min(openings.size(), kOpeningsShown));
  text += TotalsHeading("Opening");
  for (const auto& [opening, totals] : openings) {
    text += TotalsRow(
        absl::StrCat(opening.first, ", as ", kColorNames[opening.second]),
        totals);
  }
  return text;
}

}  // namespace

void SideTotals::Add(const GameReview& review, Color side) {
  ++games;
  if (const std::optional<Result> result = review.game.result) {
    const int points = HalfPoints(*result, side);
    ++(points == 2 ? wins : points == 1 ? draws : losses);
  }
  for (const ReviewedMove& move : review.moves) {
    if (!move.move || move.before.turn() != side) continue;
    ++moves;
    if (move.mistake) ++mistakes[static_cast<int>(move.mistake->severity)];
  }
}

void Tally::Add(const GameReview& review) {
  ++games;
  const std::string opening = review.Opening();
  for (const Color side : kColors) {
    if (!review.judged[side]) continue;
    by_color[side].Add(review, side);
    if (!opening.empty()) by_opening[{opening, side}].Add(review, side);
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

std::vector<std::pair<Tally::Opening, SideTotals>>
Tally::CommonestOpeningsFirst() const {
  std::vector<std::pair<Opening, SideTotals>> rows(by_opening.begin(),
                                                   by_opening.end());
  std::ranges::stable_sort(rows, std::greater(),
                           [](const auto& row) { return row.second.games; });
  return rows;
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
  text += "\n" + CountsTable("Phase", kPhaseNames, tally.by_phase) +
          CountsTable("Reason", kCauseNames, tally.by_cause);
  if (tally.by_pace != Tally().by_pace)
    text += CountsTable("Clock", kPaceNames, tally.by_pace);
  return tally.games > 1 ? text + ResultTables(tally) : text;
}

}  // namespace basil
