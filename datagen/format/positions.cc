#include "datagen/format/positions.h"

#include <cstdlib>

#include "datagen/format/reader.h"

namespace basil {

bool IsQuiet(const Position& position, Move best_move, int score) {
  return !position.InCheck() && !(best_move && position.IsCapture(best_move)) &&
         best_move.kind() != Move::kPromotion &&
         std::abs(score) <= kMaxQuietScore;
}

bool PositionFilter::Keeps(const Position& position, Move best_move,
                           int score) const {
  const int ply = position.game_ply();
  const int pieces = Count(position.occupied());
  return std::abs(score) <= max_score && ply >= min_ply && ply <= max_ply &&
         pieces >= min_pieces && pieces <= max_pieces &&
         (!quiet_only || IsQuiet(position, best_move, score));
}

std::vector<TrainingPosition> KeptPositions(const StoredGame& game,
                                            const PositionFilter& filter) {
  std::vector<TrainingPosition> kept;
  if (!game.result && filter.needs_result) return kept;
  kept.reserve(game.plies.size());
  for (int index = 0; index < std::ssize(game.plies); ++index) {
    const auto& [position, move, score] = game.plies[index];
    if (score && filter.Keeps(position, move, *score)) {
      kept.push_back(
          {position, move, *score, game.result.value_or(Result::kDraw), index});
    }
  }
  return kept;
}

absl::Status ReadTrainingGames(
    const std::vector<std::string>& paths, const PositionFilter& filter,
    const std::function<absl::Status(const TrainingGame&)>& visit,
    const FaultHandler& on_fault) {
  const auto on_game = [&](const StoredGame& game, const RecordPlace&) {
    const std::vector<TrainingPosition> kept = KeptPositions(game, filter);
    return kept.empty() ? absl::OkStatus() : visit({game.Hash(), kept, &game});
  };
  return ReadGames(paths, {.on_game = on_game, .on_fault = on_fault});
}

}  // namespace basil
