#include "engine/tablebase/tablebase.h"

namespace basil {

std::optional<Result> Tablebase::Adjudicate(const Position& position) const {
  const std::optional<Wdl> wdl = ProbeWdl(position);
  if (wdl == Wdl::kDraw) return Result::kDraw;
  // With part of the fifty moves gone, a win may come too late.
  if (!wdl || position.halfmove_clock() > 0) return std::nullopt;
  return WinFor(wdl == Wdl::kWin ? position.turn() : ~position.turn());
}

}  // namespace basil
