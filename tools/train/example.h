// One position to learn from, and what the network should say of it.

#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include "datagen/format/stored_game.h"
#include "engine/board/position.h"
#include "engine/game/game.h"

namespace basil {

// A labelled position in 32 bytes.
struct Example {
  // Further values of `half_points`.
  static constexpr uint8_t kNoResult = 3;
  static constexpr uint8_t kUnlabelled = 4;

  static Example Of(const Position& position, int white_score,
                    std::optional<Result> result);

  // Of the occupied squares, from a1 upward.
  Piece piece(int index) const {
    return static_cast<Piece>(pieces[index / 2] >> (index % 2 * 4) & 15);
  }
  Setup ToSetup() const;
  bool has_result() const { return half_points < kNoResult; }
  // The same position, for a teacher to label.
  Example Unlabelled() const {
    Example copy = *this;
    copy.half_points = kUnlabelled;
    return copy;
  }

  Bitboard occupied;
  std::array<uint8_t, 16> pieces;
  // Both for the side to move.
  int16_t score;
  uint8_t half_points;
  Color turn;
  std::array<Square, 2> kings;
};

inline float Sigmoid(float x) { return 1 / (1 + std::exp(-x)); }

// The loss is the squared error between sigmoid(output) and this.
struct Target {
  float For(const Example& example) const;

  // For each ply of a game, Sutton's TD(lambda) return as a score: the mean of
  // the win chances from that ply on, each weighing lambda times the one
  // before, and ending in any result.
  std::vector<int> WhiteScores(const StoredGame& game) const;

  // A score becomes sigmoid(score / centipawn_scale).
  int centipawn_scale = 200;
  // The game result's share; the score has the rest.
  float result_weight = 0;
  // At 0, each position keeps its own search score.
  float lambda = 0;
};

}  // namespace basil
