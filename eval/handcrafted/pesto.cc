#include "eval/handcrafted/pesto.h"

#include "absl/strings/str_cat.h"
#include "eval/handcrafted/pesto_tables.h"
#include "eval/handcrafted/tapered.h"

namespace basil {
namespace {

constexpr Tapered PieceValue(PieceType type) {
  return {kPestoMiddlegame.piece[type], kPestoEndgame.piece[type]};
}

constexpr Tapered SquareValue(Piece piece, Square square) {
  const int index = DiagramIndex(ColorOf(piece), square);
  return {kPestoMiddlegame.square[TypeOf(piece)][index],
          kPestoEndgame.square[TypeOf(piece)][index]};
}

constexpr auto kValueForWhite = [] {
  std::array<std::array<Tapered, 64>, kPieceCount> table;
  for (int index = 0; index < kPieceCount; ++index) {
    const auto piece = static_cast<Piece>(index);
    for (const Square square : Squares(kAllSquares)) {
      Tapered value = PieceValue(TypeOf(piece));
      value += SquareValue(piece, square);
      table[piece][square] = value * ForSide(ColorOf(piece), 1);
    }
  }
  return table;
}();

int WhiteScore(const Position& position) {
  Tapered sum;
  for (const Square square : Squares(position.occupied())) {
    sum += kValueForWhite[position.at(square)][square];
  }
  return Blend(sum.middlegame(), sum.endgame(), GamePhase(position));
}

class PestoEvaluator final : public Evaluator {
 public:
  int Evaluate(const Position& position) override {
    return ForSide(position.turn(), WhiteScore(position));
  }
};

}  // namespace

std::unique_ptr<Evaluator> PestoModel::NewEvaluator() const {
  return std::make_unique<PestoEvaluator>();
}

Explanation PestoModel::Explain(const Position& position) const {
  Explanation::Row material = {"material", "material", {}};
  Explanation::Row squares = {"squares", "squares", {}};
  for (const Color color : kColors) {
    Tapered piece_sum;
    Tapered square_sum;
    for (const Square square : Squares(position.pieces(color))) {
      piece_sum += PieceValue(TypeOf(position.at(square)));
      square_sum += SquareValue(position.at(square), square);
    }
    material.sides[color] = {piece_sum.middlegame(), piece_sum.endgame()};
    squares.sides[color] = {square_sum.middlegame(), square_sum.endgame()};
  }
  return {.rows = {material, squares},
          .notes = {absl::StrCat("phase ", GamePhase(position), " of ",
                                 kOpeningPhase)},
          .white_score = WhiteScore(position)};
}

}  // namespace basil
