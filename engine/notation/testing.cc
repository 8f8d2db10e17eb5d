#include "engine/notation/testing.h"

#include "engine/base/random.h"
#include "engine/board/movegen.h"
#include "engine/io/line_reader.h"
#include "engine/notation/fen.h"
#include "engine/notation/move_text.h"

namespace basil {

Position Fen(absl::string_view fen) { return ParseFen(fen).value(); }

Move MoveIn(const Position& position, absl::string_view text) {
  return ParseSan(position, text).value();
}

Game GameOf(absl::string_view moves, const Position& start) {
  Game game(start);
  for (const absl::string_view move : SplitWords(moves)) {
    game.Play(MoveIn(game.position(), move));
  }
  return game;
}

std::vector<Position> RandomPositions(int count, uint64_t seed) {
  Random random(seed);
  std::vector<Position> positions;
  while (std::ssize(positions) < count) {
    const int start = random.Below(2) ? kStandardChess960Number
                                      : random.Below(kChess960Count);
    for (Game game(*Position::FromSetup(Chess960Setup(start)));
         !game.outcome() && game.moves().size() < 200;) {
      const MoveList moves = LegalMoves(game.position());
      game.Play(moves[random.Below(moves.size())]);
      positions.push_back(game.position());
    }
  }
  positions.resize(count);
  return positions;
}

Setup FlipColors(const Setup& setup) {
  Setup flipped = setup;
  for (const Square square : Squares(kAllSquares)) {
    const Piece piece = setup.board[square];
    flipped.board[FlipRank(square)] =
        piece == kNoPiece ? piece : MakePiece(~ColorOf(piece), TypeOf(piece));
  }
  flipped.turn = ~setup.turn;
  flipped.castling_rooks = __builtin_bswap64(setup.castling_rooks);
  if (setup.en_passant != kNoSquare) {
    flipped.en_passant = FlipRank(setup.en_passant);
  }
  return flipped;
}

}  // namespace basil
