#include "tools/review/table_verdict.h"

#include <algorithm>
#include <cstdlib>

#include "engine/search/score.h"

namespace basil {

std::optional<Wdl> TableResult(const Tablebase& tables,
                               const Position& position) {
  if (Count(position.occupied()) > tables.max_pieces()) return std::nullopt;
  const std::optional<Wdl> result = tables.ProbeWdl(position);
  if (!result || result == Wdl::kDraw || position.halfmove_clock() == 0)
    return result;
  const std::vector<MoveDistance> distances = tables.ProbeDtz(position);
  if (distances.empty()) return result;
  Wdl best = Wdl::kLoss;
  for (const auto& [move, dtz] : distances) {
    constexpr int kPliesToDraw = 100;
    const bool resets = position.After(move).halfmove_clock() == 0;
    const int plies = std::abs(dtz) + (resets ? 0 : position.halfmove_clock());
    if (dtz == 0 || plies > kPliesToDraw) {
      best = std::max(best, Wdl::kDraw);
    } else if (dtz > 0) {
      best = Wdl::kWin;
    }
  }
  return best;
}

std::optional<Wdl> TableResultAfter(const Tablebase& tables, Game game,
                                    Move move) {
  game.Play(move);
  if (Count(game.position().occupied()) > tables.max_pieces())
    return std::nullopt;
  if (const std::optional<Outcome> outcome = game.outcome())
    return outcome->result == Result::kDraw ? Wdl::kDraw : Wdl::kWin;
  const std::optional<Wdl> theirs = TableResult(tables, game.position());
  if (!theirs) return std::nullopt;
  return static_cast<Wdl>(-static_cast<int>(*theirs));
}

std::vector<Move> BestByTables(const Tablebase& tables, const Game& game,
                               const std::vector<Move>& moves) {
  std::vector<Move> kept;
  Wdl best = Wdl::kLoss;
  for (const Move move : moves) {
    const std::optional<Wdl> result = TableResultAfter(tables, game, move);
    if (!result) return moves;
    if (*result > best) kept.clear();
    best = std::max(best, *result);
    if (*result == best) kept.push_back(move);
  }
  return kept;
}

int ScoreWithin(Wdl result, int score) {
  constexpr int kSureWin = 1000;
  if (result == Wdl::kDraw) return kDrawScore;
  return result == Wdl::kWin ? std::max(score, kSureWin)
                             : std::min(score, -kSureWin);
}

Claim ResultThrownAway(Wdl before, Wdl after) {
  if (before == Wdl::kDraw) return {ClaimKind::kTableDrawToLoss};
  return {after == Wdl::kDraw ? ClaimKind::kTableWinToDraw
                              : ClaimKind::kTableWinToLoss};
}

}  // namespace basil
