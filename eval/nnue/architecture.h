// The shape of a network and the numbering of its inputs, shared by inference
// and training:
//
//   (768 x king buckets -> width) for each side -> squared clipped ReLU -> 1
//
// with one output layer for each bucket of piece counts.

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/board/types.h"

namespace basil {

inline constexpr int kPieceSquareInputs = kPieceCount * 64;

// How one side sees the board while its king stays in one region.
struct View {
  int Input(Piece piece, Square square) const {
    return first_input + (ColorOf(piece) == color ? 0 : 384) +
           64 * TypeOf(piece) + (square ^ flip);
  }
  bool operator==(const View&) const = default;

  Color color;
  int flip;
  int first_input;
};

struct Architecture {
  // Widths are whole numbers of the widest vector.
  static constexpr int kWidthStep = 32;
  static constexpr int kMaxWidth = 4096;
  static constexpr int kMaxBuckets = 32;

  View ViewOf(Color color, Square king) const {
    const int flip = 56 * color + (mirrored && FileOf(king) > 3 ? 7 : 0);
    return {color, flip, kPieceSquareInputs * king_buckets[king ^ flip]};
  }
  // Kings count.
  int OutputBucket(int pieces) const {
    return (pieces - 2) * output_buckets / 32;
  }

  int input_buckets() const { return std::ranges::max(king_buckets) + 1; }
  int inputs() const { return kPieceSquareInputs * input_buckets(); }
  bool operator==(const Architecture&) const = default;

  int width = 256;
  int output_buckets = 8;
  // Each side flips the files so that its king is on a-d.
  bool mirrored = true;
  // By the square of the side's own king, as it sees the board.
  std::array<uint8_t, 64> king_buckets = {};
};

}  // namespace basil
