#include "tools/review/merit.h"

#include <algorithm>
#include <vector>

#include "engine/board/movegen.h"
#include "engine/board/see.h"
#include "tools/review/judgement.h"

namespace basil {
namespace {

// Below this, the best move only loses more slowly.
constexpr double kLeastChancesToPraise = 40;

bool IsSoundSacrifice(const Position& position, const Line& played,
                      const Prober& search) {
  constexpr int kLeastOffer = 2 * kSeeValue[kPawn];
  const Move move = played.moves.front();
  if (move.kind() != Move::kNormal || See(position, move) > -kLeastOffer)
    return false;
  const Position after = position.After(move);
  std::vector<Move> captures;
  for (const Move reply : LegalMoves(after)) {
    if (reply.to() == move.to()) captures.push_back(reply);
  }
  if (captures.empty()) return false;
  Line accepted = search(after, captures);
  if (JudgeMove(played.score, -accepted.score)) return false;
  // What comes back with the next move was only traded.
  accepted.moves.resize(std::min<size_t>(accepted.moves.size(), 2));
  accepted.moves.insert(accepted.moves.begin(), move);
  return SettledGain(position, accepted.moves, position.turn()) < 0;
}

// Nobody needs praise for taking back, or for taking what is free.
bool IsObvious(const Game& game, Move move) {
  const Position& position = game.position();
  const bool takes_back = position.IsCapture(move) && !game.moves().empty() &&
                          game.moves().back().to() == move.to();
  return position.InCheck() || takes_back || See(position, move) > 0;
}

}  // namespace

std::optional<Merit> MeritOf(const Game& game, const Line& played,
                             const Prober& probe, const Prober& search) {
  const Position& position = game.position();
  const Move move = played.moves.front();
  const std::vector<Move> others = MovesOtherThan(position, move);
  if (others.empty()) return std::nullopt;
  if (WinningChances(played.score) < kLeastChancesToPraise) return Merit::kBest;
  if (IsSoundSacrifice(position, played, search)) return Merit::kSacrifice;
  if (IsObvious(game, move) || played.score == MateIn(1)) return Merit::kBest;
  const auto others_fail = [&](const Prober& prober) {
    return LostChances(played.score, prober(position, others).score) >=
           InfoOf(Severity::kMistake).least_loss;
  };
  return others_fail(probe) && others_fail(search) ? Merit::kOnlyMove
                                                   : Merit::kBest;
}

}  // namespace basil
