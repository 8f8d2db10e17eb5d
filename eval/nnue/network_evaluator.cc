#include "eval/nnue/network_evaluator.h"

#include <algorithm>
#include <array>
#include <vector>

#include "engine/base/profiled.h"
#include "eval/endgame/known_endings.h"
#include "eval/nnue/kernels.h"
#include "eval/nnue/output_layers.h"

namespace basil {
namespace {

class NetworkEvaluator final : public Evaluator {
 public:
  explicit NetworkEvaluator(const Network& network)
      : network_(network),
        shape_(network.architecture),
        stack_(size_t{kMaxPushes + 1} * 2 * shape_.width),
        snapshots_(shape_.views(), {network.input_biases, {}, {}}),
        output_(network) {}

  int Evaluate(const Position& position) override {
    const Color us = position.turn();
    if (const std::optional<int> known = KnownEndingScore(position)) {
      return ForSide(us, *known);
    }
    for (const Color color : kColors) CatchUp(position, color);
    return output_.Score(Neurons(height(), us), Neurons(height(), ~us),
                         position);
  }

 private:
  // The last board seen from one view. The next is seldom far from it.
  struct Snapshot {
    AlignedVector<int16_t> neurons;
    PieceSets sets;
    std::array<Piece, 64> board;
  };

  int16_t* Neurons(int at, Color color) {
    return &stack_[static_cast<size_t>(2 * at + color) * shape_.width];
  }

  // Replays the moves since the last ply that is up to date, unless the king
  // has changed the side's view on the way.
  BASIL_PROFILED void CatchUp(const Position& position, Color color) {
    const View view = shape_.ViewOf(color, position.king(color));
    int at = height();
    for (; !step(at).applied[color]; --at) {
      const PlacedPiece mover = step(at).changes.removed[0];
      if (at == 0 || (mover.piece == MakePiece(color, kKing) &&
                      shape_.ViewOf(color, mover.square) != view)) {
        return Refresh(position, view);
      }
    }
    while (++at <= height()) Apply(at, view);
  }

  void Apply(int at, const View& view) {
    const PieceChanges& changes = step(at).changes;
    const auto row = [&](PlacedPiece placed) {
      return network_.InputRow(view.Input(placed.piece, placed.square));
    };
    const auto update = [&](const auto& added, const auto& removed) {
      UpdateNeurons(Neurons(at - 1, view.color), added, removed, shape_.width,
                    Neurons(at, view.color));
    };
    const int16_t* to = row(changes.added[0]);
    const int16_t* from = row(changes.removed[0]);
    if (changes.removed_count == 1) {
      update(std::array{to}, std::array{from});
    } else if (changes.added_count == 1) {
      update(std::array{to}, std::array{from, row(changes.removed[1])});
    } else {
      update(std::array{to, row(changes.added[1])},
             std::array{from, row(changes.removed[1])});
    }
    step(at).applied[view.color] = true;
  }

  [[gnu::noinline]] void Refresh(const Position& position, const View& view) {
    Snapshot& snapshot = snapshots_[view.number()];
    const PieceSets sets(position);
    Bitboard changed = 0;
    for (const Color color : kColors)
      changed |= sets.colors[color] ^ snapshot.sets.colors[color];
    for (const PieceType type : kPieceTypes)
      changed |= sets.types[type] ^ snapshot.sets.types[type];
    const auto row = [&](Square square) {
      return std::array{
          network_.InputRow(view.Input(snapshot.board[square], square))};
    };
    constexpr std::array<const int16_t*, 0> kNone = {};
    int16_t* const neurons = snapshot.neurons.data();
    for (const Square square : Squares(changed & snapshot.sets.occupied()))
      UpdateNeurons(neurons, kNone, row(square), shape_.width, neurons);
    for (const Square square : Squares(changed & sets.occupied())) {
      snapshot.board[square] = position.at(square);
      UpdateNeurons(neurons, row(square), kNone, shape_.width, neurons);
    }
    snapshot.sets = sets;
    std::ranges::copy(snapshot.neurons, Neurons(height(), view.color));
    step(height()).applied[view.color] = true;
  }

  const Network& network_;
  const Architecture shape_;
  AlignedVector<int16_t> stack_;
  std::vector<Snapshot> snapshots_;
  OutputLayers output_;
};

}  // namespace

std::unique_ptr<Evaluator> NewNetworkEvaluator(const Network& network) {
  return std::make_unique<NetworkEvaluator>(network);
}

}  // namespace basil
