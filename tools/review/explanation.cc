#include "tools/review/explanation.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "absl/strings/str_cat.h"
#include "engine/notation/move_text.h"
#include "tools/review/material.h"
#include "tools/review/positional.h"

namespace basil {
namespace {

std::string MateWords(const Position& position, std::span<const Move> line,
                      int score) {
  const int moves = std::abs(MovesToMate(score));
  if (line.empty()) return absl::StrCat("mate in ", moves, ".");
  return absl::StrCat("mate in ", moves,
                      moves == 1 ? " by " : ", starting with ",
                      ToSan(position, line.front()), ".");
}

std::optional<Reason> MateReason(const Position& position, const Line& better,
                                 const Line& played) {
  if (IsLoss(played.score)) {
    return {{Cause::kMateAllowed,
             "Allows " + MateWords(position.After(played.moves.front()),
                                   std::span(played.moves).subspan(1),
                                   played.score)}};
  }
  if (!IsWin(better.score)) return std::nullopt;
  return {{Cause::kMateMissed,
           "Misses " + MateWords(position, better.moves, better.score)}};
}

const char* DrawWords(Ending ending) {
  switch (ending) {
    case Ending::kStalemate:
      return "Allows a draw by stalemate.";
    case Ending::kInsufficientMaterial:
      return "Leaves too little material to mate.";
    case Ending::kFiftyMoves:
      return "Allows a draw by the fifty-move rule.";
    default:
      return "Allows a draw by repetition.";
  }
}

std::optional<Reason> DrawReason(Game game, const Line& played) {
  constexpr int kDrawMargin = 5;
  if (std::abs(played.score) > kDrawMargin) return std::nullopt;
  for (const Move move : played.moves) game.Play(move);
  if (const std::optional<Outcome> outcome = game.outcome()) {
    return {{Cause::kDrawAllowed, DrawWords(outcome->ending)}};
  }
  // The search ends a line at the first repetition.
  if (std::ranges::count(game.repeatable_keys(), game.position().key()) > 0) {
    return {{Cause::kDrawAllowed, DrawWords(Ending::kRepetition)}};
  }
  return std::nullopt;
}

}  // namespace

Reason ExplainMistake(const Game& game, const Line& better, const Line& played,
                      const Model& handcrafted) {
  const Position& position = game.position();
  if (auto reason = MateReason(position, better, played)) return *reason;
  if (auto reason = DrawReason(game, played)) return *reason;
  const SettledLine good = Settle(position, better.moves);
  const SettledLine bad = Settle(position, played.moves);
  if (auto reason =
          MaterialReason(position, good, bad, better.score - played.score)) {
    return *reason;
  }
  return PositionalReason(position.turn(), good.end, bad.end, handcrafted);
}

}  // namespace basil
