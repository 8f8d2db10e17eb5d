#include "tools/train/example.h"

#include <algorithm>

#include "eval/evaluator.h"

namespace basil {

Example Example::Of(const Position& position, int white_score,
                    std::optional<Result> result) {
  const Color us = position.turn();
  Example example = {
      .occupied = position.occupied(),
      .pieces = {},
      .score = static_cast<int16_t>(ForSide(us, white_score)),
      .half_points =
          result ? static_cast<uint8_t>(HalfPoints(*result, us)) : kNoResult,
      .turn = us,
      .kings = {position.king(kWhite), position.king(kBlack)}};
  int index = 0;
  for (const Square square : Squares(example.occupied)) {
    example.pieces[index / 2] |= position.at(square) << (index % 2 * 4);
    ++index;
  }
  return example;
}

Setup Example::ToSetup() const {
  Setup setup;
  setup.turn = turn;
  int index = 0;
  for (const Square square : Squares(occupied))
    setup.board[square] = piece(index++);
  return setup;
}

float Target::For(const Example& example) const {
  const float chance = Sigmoid(static_cast<float>(example.score) /
                               static_cast<float>(centipawn_scale));
  if (!example.has_result()) return chance;
  return std::lerp(chance, static_cast<float>(example.half_points) / 2,
                   result_weight);
}

std::vector<int> Target::WhiteScores(const StoredGame& game) const {
  // Keeps the score of a certain result finite.
  constexpr float kLeastChance = 1e-6F;
  const auto scale = static_cast<float>(centipawn_scale);
  std::vector<int> scores(game.plies.size());
  std::optional<float> mean;
  if (game.result && !game.may_stop_early)
    mean = static_cast<float>(*game.result) / 2;
  for (size_t i = scores.size(); i-- > 0;) {
    const std::optional<int16_t> score = game.plies[i].white_score;
    scores[i] = score.value_or(0);
    if (!score || lambda == 0) continue;
    const float chance = Sigmoid(static_cast<float>(*score) / scale);
    mean = std::clamp(std::lerp(chance, mean.value_or(chance), lambda),
                      kLeastChance, 1 - kLeastChance);
    scores[i] =
        static_cast<int>(std::rint(scale * std::log(*mean / (1 - *mean))));
  }
  return scores;
}

}  // namespace basil
