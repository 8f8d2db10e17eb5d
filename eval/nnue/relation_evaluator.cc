// Follows a network with relations. One move can open and close attacks all
// over the board, so this compares whole boards instead of replaying moves.

#include <algorithm>
#include <array>
#include <vector>

#include "engine/base/profiled.h"
#include "eval/endgame/known_endings.h"
#include "eval/nnue/evaluators.h"
#include "eval/nnue/kernels.h"
#include "eval/nnue/output_layers.h"
#include "eval/nnue/relations.h"

namespace basil {
namespace {

// What differs between two boards, from any view.
struct Difference {
  Difference(const Relations& old_board, const Relations& new_board,
             RelationSet set)
      : before(old_board),
        after(new_board),
        squares(before.ChangedSquares(after)),
        added(after.Without(before, set)),
        removed(before.Without(after, set)) {}

  const Relations& before;
  const Relations& after;
  Bitboard squares;
  RelationList added;
  RelationList removed;
};

class RelationEvaluator final : public Evaluator {
 public:
  explicit RelationEvaluator(const Network& network)
      : network_(network),
        shape_(network.architecture),
        plies_(kMaxPushes + 1),
        stack_(plies_.size() * 2 * shape_.width),
        snapshots_(shape_.views(), {network.input_biases, {}}),
        output_(network) {}

  int Evaluate(const Position& position) override {
    const Color us = position.turn();
    if (const std::optional<int> known = KnownEndingScore(position)) {
      return ForSide(us, *known);
    }
    if (!IsUpToDate(height())) CatchUp(position);
    return output_.Score(Neurons(height(), us), Neurons(height(), ~us),
                         Count(position.occupied()));
  }

 private:
  struct Ply {
    Relations board;
    std::array<View, 2> views;
  };
  // The last board that was refreshed from one view.
  struct Snapshot {
    AlignedVector<int16_t> neurons;
    Relations board;
  };

  // Both sides catch up together.
  bool IsUpToDate(int at) { return step(at).applied[kWhite]; }
  int16_t* Neurons(int at, Color color) {
    return &stack_[static_cast<size_t>(2 * at + color) * shape_.width];
  }

  // Starts from the nearest ply that is up to date, for each side whose king
  // has kept its view.
  BASIL_PROFILED void CatchUp(const Position& position) {
    Ply& ply = plies_[height()];
    std::construct_at(&ply.board, position);
    for (const Color color : kColors) {
      ply.views[color] = shape_.ViewOf(color, position.king(color));
    }
    int base = height();
    while (base >= 0 && !IsUpToDate(base)) --base;
    step(height()).applied = {true, true};
    if (base < 0) {
      for (const View& view : ply.views) Refresh(ply.board, view);
      return;
    }
    const Difference difference(plies_[base].board, ply.board,
                                shape_.relations);
    for (const View& view : ply.views) {
      if (view == plies_[base].views[view.color]) {
        Apply(difference, view, Neurons(base, view.color),
              Neurons(height(), view.color));
      } else {
        Refresh(ply.board, view);
      }
    }
  }

  [[gnu::noinline]] void Refresh(const Relations& board, const View& view) {
    Snapshot& snapshot = snapshots_[view.number()];
    Apply({snapshot.board, board, shape_.relations}, view,
          snapshot.neurons.data(), snapshot.neurons.data());
    snapshot.board = board;
    std::ranges::copy(snapshot.neurons, Neurons(height(), view.color));
  }

  void Apply(const Difference& difference, const View& view,
             const int16_t* from, int16_t* to) const {
    const auto piece_rows = [&](const Relations& board) {
      FixedVector<const int16_t*, 32> rows;
      for (const Square square :
           Squares(difference.squares & board.occupied())) {
        rows.push_back(network_.InputRow(view.Input(board.at(square), square)));
      }
      return rows;
    };
    const auto relation_rows = [&](const RelationList& relations) {
      FixedVector<const int8_t*, kMaxRelations> rows;
      for (const Relation relation : relations) {
        rows.push_back(network_.RelationRow(relation.Input(view)));
      }
      return rows;
    };
    UpdateNeurons(from,
                  RowChanges<int16_t>{piece_rows(difference.after),
                                      piece_rows(difference.before)},
                  RowChanges<int8_t>{relation_rows(difference.added),
                                     relation_rows(difference.removed)},
                  shape_.width, to);
  }

  const Network& network_;
  const Architecture shape_;
  std::vector<Ply> plies_;
  AlignedVector<int16_t> stack_;
  std::vector<Snapshot> snapshots_;
  OutputLayers output_;
};

}  // namespace

std::unique_ptr<Evaluator> NewRelationEvaluator(const Network& network) {
  return std::make_unique<RelationEvaluator>(network);
}

}  // namespace basil
