#include "engine/search/tablebase_prober.h"

#include <algorithm>

#include "engine/search/score.h"

namespace basil {
namespace {

int TablebaseScore(Wdl wdl, int ply) {
  return static_cast<int>(wdl) * (kTablebaseWin - ply);
}

}  // namespace

TablebaseProber::TablebaseProber(const Tablebase* tablebase, const Game& game,
                                 const Limits& limits)
    : tablebase_(tablebase) {
  // The tables do not know which win is the shortest mate.
  if (!tablebase || limits.mate) return;
  const int pieces = std::min(tablebase->max_pieces(), limits.tablebase_pieces);
  if (Count(game.position().occupied()) <= pieces) {
    ranking_ = RankRootMoves(*tablebase, game);
    hits_ = ranking_.moves.size();
  }
  // Once the ranks ensure progress, probes would only make all wins look alike.
  if (!ranking_.by_distance) node_pieces_ = pieces;
}

int TablebaseProber::RootScore(Move move, int searched) const {
  if (!ranks_root()) return searched;
  const int known = TablebaseScore(ranking_.Find(move).wdl, 0);
  return IsMate(searched) && searched * known > 0 ? searched : known;
}

std::optional<int> TablebaseProber::Probe(const Position& position, int ply) {
  if (position.halfmove_clock() > 0) return std::nullopt;
  const std::optional<Wdl> wdl = tablebase_->ProbeWdl(position);
  if (!wdl) return std::nullopt;
  hits_.fetch_add(1, std::memory_order_relaxed);
  return TablebaseScore(*wdl, ply);
}

}  // namespace basil
