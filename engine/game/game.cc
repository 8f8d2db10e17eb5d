#include "engine/game/game.h"

#include <algorithm>

#include "engine/board/movegen.h"

namespace basil {

const char* EndingName(Ending ending) {
  constexpr std::array<const char*, kEndingCount> kNames = {
      "mate",
      "stalemate",
      "insufficient material",
      "fifty moves",
      "repetition",
      "adjudicated win",
      "adjudicated draw",
      "tablebase",
      "time loss",
      "illegal move",
      "crash",
      "hang"};
  return kNames[static_cast<int>(ending)];
}

bool HasMatingMaterial(const Position& position, Color color) {
  const Bitboard army = position.pieces(color) & ~position.pieces(kKing);
  const Bitboard bishops = position.pieces(kBishop);
  // A lone knight, or bishops of one shade, need a man that blocks his own
  // king.
  if (army == position.pieces(color, kKnight) && Count(army) == 1) {
    return position.pieces(~color) & ~position.pieces(kKing) &
           ~position.pieces(kQueen);
  }
  if (army == 0 || army != (army & bishops)) return army != 0;
  return position.pieces(kPawn) || position.pieces(kKnight) ||
         ((bishops & kDarkSquares) && (bishops & ~kDarkSquares));
}

void Game::Play(Move move) {
  repeatable_keys_.push_back(position_.key());
  moves_.push_back(move);
  position_.Play(move);
  if (position_.halfmove_clock() == 0) repeatable_keys_.clear();
}

std::optional<Outcome> Game::outcome() const {
  if (CountLegalMoves(position_) == 0) {
    if (!position_.InCheck()) return {{Result::kDraw, Ending::kStalemate}};
    return {{WinFor(~position_.turn()), Ending::kCheckmate}};
  }
  if (position_.HasInsufficientMaterial()) {
    return {{Result::kDraw, Ending::kInsufficientMaterial}};
  }
  if (position_.halfmove_clock() >= 100) {
    return {{Result::kDraw, Ending::kFiftyMoves}};
  }
  if (std::ranges::count(repeatable_keys_, position_.key()) >= 2) {
    return {{Result::kDraw, Ending::kRepetition}};
  }
  return std::nullopt;
}

}  // namespace basil
