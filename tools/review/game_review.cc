#include "tools/review/game_review.h"

#include "tools/review/text.h"

namespace basil {

std::string GameReview::Tag(absl::string_view name) const {
  const std::string* value = game.FindTag(name);
  if (!value || value->find_first_not_of("?.- ") == value->npos) return "";
  return ToUtf8(*value);
}

std::optional<double> GameReview::AccuracyOf(Color side) const {
  std::vector<double> losses;
  for (const ReviewedMove& move : moves) {
    if (move.move && move.before.turn() == side) losses.push_back(move.loss);
  }
  if (losses.empty()) return std::nullopt;
  return Accuracy(losses);
}

}  // namespace basil
