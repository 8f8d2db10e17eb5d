// The shape of a network and the numbering of its inputs, shared by inference
// and training:
//
//   (inputs -> width) for each side -> squared clipped ReLU -> 1
//
// with one output layer for each bucket of piece counts. The inputs are 768
// pieces on squares for each king bucket, and may include two kinds of pattern:
// pawn pairs and threats. Hidden layers may add a term of their own to the
// output. They read the same activations, or the counts of relations.h, or
// both.

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "engine/board/position.h"

namespace basil {

inline constexpr int kPieceSquareInputs = kPieceCount * 64;
// Each of 96 pawns on squares, with each of the 23 that may follow it on its
// own file or the next.
inline constexpr int kPawnPairInputs = 96 * 23;
// Each kind of piece attacks or defends each man on each square, except kings.
inline constexpr int kThreatInputs = kPieceCount * (kPieceCount - 2) * 64;
inline constexpr int kRelationInputs = 2 * 64;

// How one side sees the board while its king stays in one region.
struct View {
  int Input(Piece piece, Square square) const {
    return first_input + (ColorOf(piece) == color ? 0 : 384) +
           64 * TypeOf(piece) + (square ^ flip);
  }
  // The two stand on the same file or on neighbouring ones.
  int PawnPair(PlacedPiece pawn, PlacedPiece partner) const {
    const auto number = [&](PlacedPiece placed) {
      const auto square = static_cast<Square>(placed.square ^ flip);
      return 12 * FileOf(square) + 2 * (RankOf(square) - 1) +
             (ColorOf(placed.piece) ^ color);
    };
    const int a = number(pawn);
    const int b = number(partner);
    return 23 * std::min(a, b) + std::abs(a - b) - 1;
  }
  // The two colours and the square take the low bits, where a view flips them.
  int Threat(Piece attacker, PlacedPiece target) const {
    const int types = 5 * TypeOf(attacker) + TypeOf(target.piece);
    const int for_white = 256 * types + 128 * ColorOf(attacker) +
                          64 * ColorOf(target.piece) + target.square;
    return for_white ^ (192 * color + flip);
  }
  int king_bucket() const { return first_input / kPieceSquareInputs; }
  // Below Architecture::views().
  int number() const { return 4 * king_bucket() + 2 * (flip & 1) + color; }
  bool operator==(const View&) const = default;

  Color color;
  int flip;
  int first_input;
};

// What the first hidden layer reads. With both, the neurons come first.
enum class HiddenInputs : uint8_t { kNeurons, kRelations, kBoth };
inline constexpr std::array kHiddenInputsNames = {"neurons", "relations",
                                                  "both"};

struct LayerShape {
  bool operator==(const LayerShape&) const = default;

  int inputs;
  int outputs;
};

struct Architecture {
  // Widths are whole numbers of the widest vector.
  static constexpr int kWidthStep = 32;
  static constexpr int kMaxWidth = 4096;
  static constexpr int kMaxBuckets = 32;
  static constexpr int kHiddenWidthStep = 16;
  static constexpr int kMaxHiddenWidth = 128;
  static constexpr int kMaxHiddenLayers = 4;

  View ViewOf(Color color, Square king) const {
    const int flip = 56 * color + (mirrored && FileOf(king) > 3 ? 7 : 0);
    return {color, flip, kPieceSquareInputs * king_buckets[king ^ flip]};
  }
  // Kings count.
  int OutputBucket(int pieces) const {
    return (pieces - 2) * output_buckets / 32;
  }

  // The hidden layers, and then the one that has an output for each bucket.
  // Empty without hidden layers.
  std::vector<LayerShape> DenseLayers() const {
    std::vector<LayerShape> layers;
    int previous = hidden_neuron_inputs() + hidden_relation_inputs();
    for (const int hidden : hidden_widths) {
      layers.push_back({previous, hidden});
      previous = hidden;
    }
    if (!layers.empty()) layers.push_back({previous, output_buckets});
    return layers;
  }

  // How many inputs of each kind the first hidden layer has.
  int hidden_neuron_inputs() const {
    return hidden_widths.empty() || hidden_inputs == HiddenInputs::kRelations
               ? 0
               : 2 * width;
  }
  int hidden_relation_inputs() const {
    return hidden_inputs == HiddenInputs::kNeurons ? 0 : kRelationInputs;
  }
  int input_buckets() const { return std::ranges::max(king_buckets) + 1; }
  // For each king bucket, colour and way of mirroring.
  int views() const { return 4 * input_buckets(); }
  // Pieces on squares.
  int inputs() const { return kPieceSquareInputs * input_buckets(); }
  // The pawn pairs, and then the threats.
  int first_threat() const { return pawn_pairs ? kPawnPairInputs : 0; }
  int pattern_inputs() const {
    return first_threat() + (threats ? kThreatInputs : 0);
  }
  bool operator==(const Architecture&) const = default;

  int width = 256;
  int output_buckets = 8;
  // Each side flips the files so that its king is on a-d.
  bool mirrored = true;
  // By the square of the side's own king, as it sees the board.
  std::array<uint8_t, 64> king_buckets = {};
  std::vector<int> hidden_widths = {};
  HiddenInputs hidden_inputs = HiddenInputs::kNeurons;
  bool pawn_pairs = false;
  bool threats = false;
};

}  // namespace basil
