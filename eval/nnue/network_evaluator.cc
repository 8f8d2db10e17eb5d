#include "eval/nnue/network_evaluator.h"

#include <algorithm>
#include <array>
#include <vector>

#include "engine/base/profiled.h"
#include "eval/endgame/known_endings.h"
#include "eval/nnue/inputs.h"
#include "eval/nnue/kernels.h"
#include "eval/nnue/output_layers.h"

namespace basil {
namespace {

class NetworkEvaluator final : public Evaluator {
 public:
  explicit NetworkEvaluator(const Network& network)
      : network_(network),
        shape_(network.architecture),
        by_height_(kMaxPushes + 1, {{}, {}, {empty(), empty()}}),
        by_view_(shape_.views(), {{}, empty()}),
        output_(network) {}

  int Evaluate(const Position& position) override {
    const Color us = position.turn();
    if (const std::optional<int> known = KnownEndingScore(position)) {
      return ForSide(us, *known);
    }
    const InputBoard board = BoardOf(position);
    output_.Prepare(board, us);
    Accumulator& now = by_height_[height()];
    Update(NearestTo(board), board, now);
    last_ = &now;
    return output_.Score(now.neurons[us].data(), now.neurons[~us].data(),
                         Count(position.occupied()));
  }

 private:
  using Neurons = AlignedVector<int16_t>;

  // The first layer for some board, by colour.
  struct Accumulator {
    InputBoard board;
    std::array<View, 2> views;
    std::array<Neurons, 2> neurons;
  };
  // The same from one view.
  struct Snapshot {
    InputBoard board;
    Neurons neurons;
  };

  const Neurons& empty() const { return network_.input_biases; }

  InputBoard BoardOf(const Position& position) const {
    const PieceSets sets(position);
    const bool attacks = shape_.threats || shape_.hidden_relation_inputs() > 0;
    return {sets, position.board(),
            attacks ? AttackMapsOf(sets) : AttackMaps()};
  }

  // The parent, unless the hash table has spared its evaluation.
  const Accumulator& NearestTo(const InputBoard& board) const {
    const auto distance = [&](const Accumulator* other) {
      return Count(board.sets.Differences(other->board.sets));
    };
    const Accumulator* parent = &by_height_[std::max(height() - 1, 0)];
    return *(distance(last_) < distance(parent) ? last_ : parent);
  }

  // `from` and `to` may be the same.
  BASIL_PROFILED void Update(const Accumulator& from, const InputBoard& board,
                             Accumulator& to) {
    const std::array views = {shape_.ViewOf(kWhite, board.sets.king(kWhite)),
                              shape_.ViewOf(kBlack, board.sets.king(kBlack))};
    if (views == from.views) {
      Apply(from.board, board, views, from.neurons.data(), to.neurons.data());
    } else {
      for (const View& view : views) UpdateOneView(from, board, view, to);
    }
    to.board = board;
    to.views = views;
  }

  // A king that changes its side's view changes every input. The last board
  // that was seen in the new view is seldom far away.
  [[gnu::noinline]] void UpdateOneView(const Accumulator& from,
                                       const InputBoard& board, View view,
                                       Accumulator& to) {
    Neurons& neurons = to.neurons[view.color];
    if (view == from.views[view.color]) {
      return Apply<1>(from.board, board, {view}, &from.neurons[view.color],
                      &neurons);
    }
    Snapshot& snapshot = by_view_[view.number()];
    Apply<1>(snapshot.board, board, {view}, &snapshot.neurons, &neurons);
    snapshot.board = board;
    snapshot.neurons = neurons;
  }

  // `from` and `to` have neurons for each view.
  template <size_t kViews>
  void Apply(const InputBoard& before, const InputBoard& after,
             const std::array<View, kViews>& views, const Neurons* from,
             Neurons* to) const {
    std::array<InputList, kViews> added, removed;
    ListNewInputs(shape_, after, before, views, added);
    ListNewInputs(shape_, before, after, views, removed);
    for (size_t i = 0; i < kViews; ++i) {
      UpdateNeurons(
          from[i].data(),
          {network_.input_weights.data(), added[i].pieces, removed[i].pieces},
          {network_.pattern_weights.data(), added[i].patterns,
           removed[i].patterns},
          shape_.width, to[i].data());
    }
  }

  const Network& network_;
  const Architecture shape_;
  // The last board that was evaluated at each height, and the last of all.
  std::vector<Accumulator> by_height_;
  const Accumulator* last_ = by_height_.data();
  std::vector<Snapshot> by_view_;
  OutputLayers output_;
};

}  // namespace

std::unique_ptr<Evaluator> NewNetworkEvaluator(const Network& network) {
  return std::make_unique<NetworkEvaluator>(network);
}

}  // namespace basil
