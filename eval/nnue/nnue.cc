#include "eval/nnue/nnue.h"

#include <algorithm>
#include <array>
#include <vector>

#include "absl/strings/str_format.h"
#include "engine/base/profiled.h"
#include "engine/notation/fen.h"
#include "eval/endgame/known_endings.h"
#include "eval/nnue/kernels.h"
#include "eval/nnue/network_file.h"

namespace basil {
namespace {

int BelowKnownWin(int score) {
  return std::clamp(score, 1 - kKnownWin, kKnownWin - 1);
}

class NnueEvaluator final : public Evaluator {
 public:
  explicit NnueEvaluator(const Network& network)
      : network_(network),
        shape_(network.architecture),
        stack_(size_t{kMaxPushes + 1} * 2 * shape_.width),
        // For each colour and each way of mirroring.
        snapshots_(size_t{4} * shape_.input_buckets(),
                   {network.input_biases, {}}) {}

  int Evaluate(const Position& position) override {
    const Color us = position.turn();
    if (const std::optional<int> known = KnownEndingScore(position)) {
      return ForSide(us, *known);
    }
    for (const Color color : kColors) CatchUp(position, color);
    const int bucket = shape_.OutputBucket(Count(position.occupied()));
    const int32_t sum =
        ActivateAndSum(Neurons(height(), us), Neurons(height(), ~us),
                       network_.OutputRow(bucket), shape_.width,
                       static_cast<int16_t>(network_.input_scale));
    return BelowKnownWin(network_.Centipawns(sum, bucket));
  }

 private:
  // The last board seen from one view. The next is seldom far from it.
  struct Snapshot {
    AlignedVector<int16_t> neurons;
    std::array<Bitboard, kPieceCount> pieces;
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
    Snapshot& snapshot =
        snapshots_[4 * (view.first_input / kPieceSquareInputs) +
                   2 * (view.flip & 1) + view.color];
    FixedVector<const int16_t*, 32> added;
    FixedVector<const int16_t*, 32> removed;
    for (int index = 0; index < kPieceCount; ++index) {
      const auto piece = static_cast<Piece>(index);
      const Bitboard now = position.pieces(ColorOf(piece), TypeOf(piece));
      const Bitboard before = std::exchange(snapshot.pieces[piece], now);
      for (const Square square : Squares(now ^ before)) {
        (Contains(now, square) ? added : removed)
            .push_back(network_.InputRow(view.Input(piece, square)));
      }
    }
    UpdateNeurons(snapshot.neurons.data(), added, removed, shape_.width,
                  snapshot.neurons.data());
    std::ranges::copy(snapshot.neurons, Neurons(height(), view.color));
    step(height()).applied[view.color] = true;
  }

  const Network& network_;
  const Architecture shape_;
  AlignedVector<int16_t> stack_;
  std::vector<Snapshot> snapshots_;
};

int WhiteScore(const Network& network, const Setup& setup) {
  return ForSide(setup.turn, BelowKnownWin(ReferenceScore(network, setup)));
}

// One rank of a board that shows what taking each piece away would cost its
// owner.
std::string PieceWorths(const Network& network, const Setup& setup, int rank) {
  const int score = WhiteScore(network, setup);
  std::string text = absl::StrFormat("%d", rank + 1);
  for (const Square square : Squares(RankMask(rank))) {
    const Piece piece = setup.board[square];
    std::string cell(1, piece == kNoPiece ? '.' : PieceLetter(piece));
    if (TypeOf(piece) < kKing) {
      Setup without = setup;
      without.board[square] = kNoPiece;
      absl::StrAppendFormat(
          &cell, " %d",
          ForSide(ColorOf(piece), score - WhiteScore(network, without)));
    }
    absl::StrAppendFormat(&text, "  %-6s", cell);
  }
  return text;
}

}  // namespace

std::string NnueModel::fingerprint() const { return Fingerprint(network_); }

std::string NnueModel::description() const {
  const Architecture& shape = network_.architecture;
  return absl::StrFormat(
      "nnue %s, (%d -> %d)x2 -> 1 with %d output buckets, using %s",
      fingerprint(), shape.inputs(), shape.width, shape.output_buckets,
      SimdName());
}

std::unique_ptr<Evaluator> NnueModel::NewEvaluator() const {
  return std::make_unique<NnueEvaluator>(network_);
}

Explanation NnueModel::Explain(const Position& position) const {
  if (const auto known = ExplainKnownEnding(position)) return *known;
  const Setup setup = position.ToSetup();
  Explanation explanation = {
      .rows = {},
      .notes = {description(), "What each piece is worth to its owner:"},
      .white_score = WhiteScore(network_, setup)};
  for (int rank = 7; rank >= 0; --rank) {
    explanation.notes.push_back(PieceWorths(network_, setup, rank));
  }
  explanation.notes.emplace_back(
      "   a       b       c       d       e       f       g       h");
  return explanation;
}

}  // namespace basil
