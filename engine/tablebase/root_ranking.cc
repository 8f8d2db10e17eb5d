#include "engine/tablebase/root_ranking.h"

#include <algorithm>
#include <cstdlib>

#include "engine/board/movegen.h"

namespace basil {
namespace {

constexpr int kFiftyMovePlies = 100;
// Moves that zero the count within this many plies tie, and the search chooses:
// the quickest way to a capture often gives away a queen.
constexpr int kLeisurePlies = 50;
constexpr int kTopRank = 1 << 20;

bool IsThirdOccurrence(const Game& game, const Position& position) {
  return std::ranges::count(game.repeatable_keys(), position.key()) >= 2;
}

bool HasRepeated(const Game& game) {
  std::vector<Key> keys = {game.position().key()};
  keys.insert(keys.end(), game.repeatable_keys().begin(),
              game.repeatable_keys().end());
  std::ranges::sort(keys);
  return std::ranges::adjacent_find(keys) != keys.end();
}

// Whether the game's history makes a draw of a move that would win or lose.
bool DrawsByRepetition(const Game& game, Move move, bool winning) {
  const Position next = game.position().After(move);
  const auto repeats = [&](Move reply) {
    return IsThirdOccurrence(game, next.After(reply));
  };
  return IsThirdOccurrence(game, next) ||
         (winning && std::ranges::any_of(LegalMoves(next), repeats));
}

std::vector<RankedMove> RankByDistance(const Tablebase& tablebase,
                                       const Game& game) {
  // Once play has gone round in a circle, only strict progress is safe.
  const int leisure = HasRepeated(game) ? 0 : kLeisurePlies;
  std::vector<RankedMove> ranked;
  for (const auto [move, dtz] : tablebase.ProbeDtz(game.position())) {
    RankedMove& entry = ranked.emplace_back(RankedMove{move});
    if (dtz == 0 || DrawsByRepetition(game, move, dtz > 0)) continue;
    const int plies = game.position().halfmove_clock() + std::abs(dtz);
    // A spoilt win still outranks a plain draw, since the opponent may err.
    entry.rank = (kTopRank - std::max(plies, leisure)) * (dtz > 0 ? 1 : -1);
    if (plies <= kFiftyMovePlies) entry.wdl = dtz > 0 ? Wdl::kWin : Wdl::kLoss;
  }
  return ranked;
}

std::vector<RankedMove> RankByResult(const Tablebase& tablebase,
                                     const Game& game) {
  std::vector<RankedMove> ranked;
  for (const Move move : LegalMoves(game.position())) {
    const Position next = game.position().After(move);
    const std::optional<Wdl> theirs = tablebase.ProbeWdl(next);
    if (!theirs) return {};
    const bool drawn =
        DrawsByRepetition(game, move, theirs == Wdl::kLoss) ||
        (next.halfmove_clock() >= kFiftyMovePlies && CountLegalMoves(next) > 0);
    const int rank = drawn ? 0 : -static_cast<int>(*theirs);
    ranked.push_back({move, static_cast<Wdl>(rank), rank});
  }
  return ranked;
}

}  // namespace

RankedMove RootRanking::Find(Move move) const {
  const auto found = std::ranges::find(moves, move, &RankedMove::move);
  return found == moves.end() ? RankedMove{move} : *found;
}

RootRanking RankRootMoves(const Tablebase& tablebase, const Game& game) {
  RootRanking ranking = {RankByDistance(tablebase, game)};
  ranking.by_distance = !ranking.moves.empty();
  if (!ranking.by_distance) ranking.moves = RankByResult(tablebase, game);
  return ranking;
}

}  // namespace basil
