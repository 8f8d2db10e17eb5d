#include "engine/search/mate_solver.h"

#include <algorithm>

#include "engine/board/movegen.h"

namespace basil {
namespace {

class MateSolver {
 public:
  MateSolver(const Game& game, const std::function<bool()>& on_node)
      : earlier_keys_(game.repeatable_keys()), on_node_(on_node) {}

  std::vector<Move> ShortestMate(const Position& position,
                                 std::span<const Move> moves, int max_moves) {
    for (int length = 1; length <= max_moves; ++length) {
      const Move key = FindMate(position, moves, length);
      if (!key) continue;
      std::vector<Move> line = LongestDefence(position.After(key), length - 1);
      line.insert(line.begin(), key);
      return stopped_ ? std::vector<Move>() : line;
    }
    return {};
  }

 private:
  Move FindMate(const Position& position, std::span<const Move> moves,
                int length) {
    for (const Move move : moves) {
      if (stopped_ || (stopped_ = !on_node_())) break;
      if (IsLost(position.After(move), length - 1)) return move;
    }
    return kNoMove;
  }

  // Whether the mover is mated, now or after at most `length` more moves.
  bool IsLost(const Position& position, int length) {
    if (length == 0 && !position.InCheck()) return false;
    const MoveList replies = LegalMoves(position);
    if (replies.empty()) return position.InCheck();
    if (length == 0 || IsDrawn(position)) return false;
    return std::ranges::all_of(replies, [&](Move reply) {
      const Position next = position.After(reply);
      return !IsDrawn(next) && FindMate(next, LegalMoves(next), length);
    });
  }

  // A shortest mate never repeats a position of its own.
  bool IsDrawn(const Position& position) const {
    return position.halfmove_clock() >= 100 ||
           std::ranges::count(earlier_keys_, position.key()) >= 2;
  }

  std::vector<Move> LongestDefence(const Position& position, int length) {
    std::vector<Move> longest;
    for (const Move reply : LegalMoves(position)) {
      const Position next = position.After(reply);
      std::vector<Move> line = ShortestMate(next, LegalMoves(next), length);
      line.insert(line.begin(), reply);
      if (line.size() > longest.size()) longest = line;
    }
    return longest;
  }

  const std::span<const Key> earlier_keys_;
  const std::function<bool()>& on_node_;
  bool stopped_ = false;
};

}  // namespace

std::vector<Move> SolveMate(const Game& game, std::span<const Move> first_moves,
                            int max_moves,
                            const std::function<bool()>& on_node) {
  return MateSolver(game, on_node)
      .ShortestMate(game.position(), first_moves, max_moves);
}

}  // namespace basil
