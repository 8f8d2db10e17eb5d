#include "tools/review/tally.h"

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

}  // namespace

void Tally::Add(const GameReview& review) {
  ++games;
  for (const ReviewedMove& move : review.moves) {
    if (!move.move || !review.judged[move.before.turn()]) continue;
    const int phase = static_cast<int>(move.phase);
    ++moves_by_phase[phase];
    if (!move.mistake) continue;
    const int severity = static_cast<int>(move.mistake->severity);
    ++by_phase[phase][severity];
    ++by_cause[static_cast<int>(move.mistake->reason.cause)][severity];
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
  return text + "\n" + CountsTable("Phase", kPhaseNames, tally.by_phase) +
         CountsTable("Reason", kCauseNames, tally.by_cause);
}

}  // namespace basil
