#include "engine/board/setup.h"

namespace basil {

Setup Chess960Setup(int number) {
  Setup setup;
  const auto place = [&](PieceType type, int file) {
    for (const Color color : kColors) {
      const Square square = Relative(color, MakeSquare(file, 0));
      setup.board[square] = MakePiece(color, type);
      setup.board[square + Forward(color)] = MakePiece(color, kPawn);
      if (type == kRook) setup.castling_rooks |= Bit(square);
    }
  };
  const auto free_file = [&](int skipped) {
    int file = 0;
    while (setup.board[file] != kNoPiece || skipped-- > 0) ++file;
    return file;
  };

  place(kBishop, number % 4 * 2 + 1);
  place(kBishop, number / 4 % 4 * 2);
  place(kQueen, free_file(number / 16 % 6));
  // The ten ways to put two knights on five files, in dictionary order.
  int first = 0;
  int gap = number / 96;
  for (; gap >= 4 - first; ++first) gap -= 4 - first;
  place(kKnight, free_file(first));
  place(kKnight, free_file(first + gap));
  for (const PieceType type : {kRook, kKing, kRook}) place(type, free_file(0));
  return setup;
}

Setup DoubleChess960Setup(int whites_number, int blacks_number) {
  Setup setup = Chess960Setup(whites_number);
  const Setup blacks = Chess960Setup(blacks_number);
  for (const Square square : Squares(RankMask(7)))
    setup.board[square] = blacks.board[square];
  setup.castling_rooks = (setup.castling_rooks & RankMask(0)) |
                         (blacks.castling_rooks & RankMask(7));
  return setup;
}

}  // namespace basil
