#include "datagen/self_play/trade_down.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace basil {
namespace {

std::vector<Square> Shuffled(Bitboard set, Random& random) {
  std::vector<Square> squares;
  for (const Square square : Squares(set)) squares.push_back(square);
  random.Shuffle(squares);
  return squares;
}

}  // namespace

Position TradedDown(const Position& position, Random& random) {
  // Each kind, and the chance that a pair of it goes.
  const std::pair<Bitboard, double> kinds[] = {
      {position.pieces(kQueen), 0.8},
      {position.pieces(kRook), 0.5},
      {position.pieces(kKnight) | position.pieces(kBishop), 0.65},
      {position.pieces(kPawn), 0.4}};
  Bitboard gone = 0;
  for (const auto& [men, chance] : kinds) {
    const auto white = Shuffled(men & position.pieces(kWhite), random);
    const auto black = Shuffled(men & position.pieces(kBlack), random);
    for (size_t i = 0; i < std::min(white.size(), black.size()); ++i) {
      if (random.Unit() < chance) gone |= Bit(white[i]) | Bit(black[i]);
    }
  }
  const auto pawns = Shuffled(position.pieces(kPawn) & ~gone, random);
  if (!pawns.empty() && random.Below(2) == 0) gone |= Bit(pawns.front());

  Setup setup = position.ToSetup();
  for (const Square square : Squares(gone)) setup.board[square] = kNoPiece;
  setup.castling_rooks = 0;
  setup.en_passant = kNoSquare;
  // It fails if a line to a king has opened.
  return Position::FromSetup(setup).value_or(position);
}

}  // namespace basil
