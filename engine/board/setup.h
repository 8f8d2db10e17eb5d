// A position as somebody describes it, before any check. Position::FromSetup
// makes it playable or says why it is not.

#pragma once

#include <array>

#include "engine/board/bitboard.h"

namespace basil {

struct Setup {
  Setup() { board.fill(kNoPiece); }

  std::array<Piece, 64> board;
  Color turn = kWhite;
  Bitboard castling_rooks = 0;
  Square en_passant = kNoSquare;
  int halfmove_clock = 0;
  int fullmove_number = 1;
};

inline constexpr int kChess960Count = 960;
inline constexpr int kStandardChess960Number = 518;

// A Chess960 start by Scharnagl's numbering, from 0 to 959.
Setup Chess960Setup(int number);
// A start of double Chess960, where each side has a back rank of its own.
Setup DoubleChess960Setup(int whites_number, int blacks_number);

}  // namespace basil
