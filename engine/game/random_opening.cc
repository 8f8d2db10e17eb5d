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

std::optional<Position> OpeningSampler::Draw(Random& random,
                                             const Filter& filter) const {
  for (int attempt = 0; attempt < max_attempts; ++attempt) {
    const Position& from =
        book.empty() ? start : book[random.Below(book.size())];
    const int extra =
        either_side_moves && random_plies > 0 ? random.Below(2) : 0;
    const std::optional<Position> opening = RandomOpening(
        lead_in ? lead_in(from) : from, random_plies + extra, random);
    if (opening && (!filter || filter(*opening, attempt))) return opening;
  }
  return std::nullopt;
}

}  // namespace basil
