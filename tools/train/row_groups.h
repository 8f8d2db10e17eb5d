// Input rows that learn together. Each row is a part that its group shares plus
// a part of its own, so a row that is seldom switched on still learns from the
// others. Only their sum is kept: a step of the shared part moves every row.

#pragma once

#include <vector>

#include "tools/train/real_network.h"

namespace basil {

struct RowGroup {
  int end() const { return first + count * stride; }

  int first;
  int stride;
  int count;
  bool patterns;
};

// A piece on a square in all the king buckets, a pawn pair on all the files,
// and a threat on all the squares.
inline std::vector<RowGroup> RowGroupsOf(const RealNetwork& network) {
  constexpr int kPairsOfFile = kPawnPairInputs / 8;
  const Architecture& shape = network.architecture;
  const int buckets = shape.input_buckets();
  std::vector<RowGroup> groups;
  for (int i = 0; buckets > 1 && i < kPieceSquareInputs; ++i)
    groups.push_back({i, kPieceSquareInputs, buckets, false});
  for (int i = 0; shape.pawn_pairs && i < kPairsOfFile; ++i)
    groups.push_back({network.first_pattern() + i, kPairsOfFile, 8, true});
  for (int i = shape.first_threat(); i < shape.pattern_inputs(); i += 64)
    groups.push_back({network.first_pattern() + i, 1, 64, true});
  return groups;
}

}  // namespace basil
