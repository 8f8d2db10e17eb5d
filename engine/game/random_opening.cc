#include "engine/game/random_opening.h"

#include "engine/board/movegen.h"
#include "engine/game/game.h"

namespace basil {

std::optional<Position> RandomOpening(const Position& start, int plies,
                                      Random& random) {
  Game game(start);
  for (int ply = 0; !game.outcome(); ++ply) {
    if (ply >= plies) return game.position();
    const MoveList moves = LegalMoves(game.position());
    game.Play(moves[random.Below(moves.size())]);
  }
  return std::nullopt;
}

}  // namespace basil
