#include "tools/review/explanation.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "absl/strings/str_cat.h"
#include "engine/notation/move_text.h"
#include "tools/review/endings.h"
#include "tools/review/material.h"
#include "tools/review/motifs.h"
#include "tools/review/positional.h"

namespace basil {
namespace {

std::string MateWords(const Position& position, std::span<const Move> line,
                      int score) {
  const int moves = std::abs(MovesToMate(score));
  if (line.empty()) return absl::StrCat("mate in ", moves, ".");
  std::string words =
      absl::StrCat("mate in ", moves, moves == 1 ? " by " : ", starting with ",
                   ToSan(position, line.front()), ".");
  const Position end = Combination(position, line).end();
  if (IsBackRankMate(end)) {
    absl::StrAppend(&words, " It is a back-rank mate, as its own men shut in ",
                    PieceOn(end, end.king(end.turn())), ".");
  }
  return words;
}

std::optional<Reason> MateReason(const Position& position, const Line& better,
                                 const Line& played, int longest) {
  const auto is_mate = [&](int score) {
    return IsWin(score) && MovesToMate(score) <= longest;
  };
  if (is_mate(-played.score)) {
    return {{Cause::kMateAllowed,
             "Allows " + MateWords(position.After(played.moves.front()),
                                   std::span(played.moves).subspan(1),
                                   played.score)}};
  }
  if (!is_mate(better.score)) return std::nullopt;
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
                      const Model& handcrafted,
                      const PositionScorer& score_of) {
  // A longer mate is the result of a lost position, and seldom its cause.
  constexpr int kShortMate = 6;
  const Position& position = game.position();
  if (auto reason = MateReason(position, better, played, kShortMate))
    return *reason;
  const std::optional<Reason> draw = DrawReason(game, played);
  if (draw && played.moves.size() <= 2) return *draw;
  if (auto reason = EndingReason(position, better, played, score_of))
    return *reason;
  if (draw) return *draw;

  const SettledLine good = Settle(position, better.moves);
  const SettledLine bad = Settle(position, played.moves);
  const int loss = better.score - played.score;
  if (auto reason = MaterialReason(position, good, bad, loss)) return *reason;
  if (auto reason = MateReason(position, better, played, kMaxPly))
    return *reason;
  if (auto reason = PositionalReason(position.turn(), good.end, bad.end, loss,
                                     handcrafted)) {
    return *reason;
  }
  const Combination line(position, better.moves);
  return {Cause::kUnexplained,
          absl::StrCat("Best was ", line.San(0),
                       line.size() > 1 ? ", followed by " : "", line.San(1, 5),
                       ".")};
}

}  // namespace basil
