#include "tools/review/endings.h"

#include <cstdlib>
#include <optional>

#include "eval/endgame/facts.h"
#include "tools/review/judgement.h"

namespace basil {
namespace {

constexpr int kWonPawnEnding = 200;
constexpr int kDrawnPawnEnding = 40;

// The ply at which a trade that the reply makes or offers has left only pawns.
std::optional<int> TradeIntoPawnEnding(const Combination& line) {
  for (int ply = line.Captures(1) ? 1 : 2; line.Captures(ply); ++ply) {
    if (line.after(ply).IsPawnEnding()) return ply;
  }
  return std::nullopt;
}

Claims PawnEndingClaims(const Inquiry& inquiry) {
  const Position& start = inquiry.start();
  const std::optional<int> played = TradeIntoPawnEnding(inquiry.played());
  const std::optional<int> better = TradeIntoPawnEnding(inquiry.better());
  // The move may be a recapture, which only then makes the pieces level.
  const auto is_level = [](const Position& position) {
    return NonPawnMaterial(position, kWhite) ==
           NonPawnMaterial(position, kBlack);
  };
  if (start.IsPawnEnding() || played.has_value() == better.has_value() ||
      !(is_level(start) || (is_level(inquiry.played().after(0)) &&
                            is_level(inquiry.better().after(0))))) {
    return {};
  }
  if (better) {
    if (inquiry.better_score() < kWonPawnEnding) return {};
    return {{ClaimKind::kWonPawnEnding, inquiry.better().First(*better + 1)}};
  }
  const int score = inquiry.played_score();
  if (score > kDrawnPawnEnding) return {};
  return {{score <= -kWonPawnEnding    ? ClaimKind::kLostPawnEnding
           : score < -kDrawnPawnEnding ? ClaimKind::kWorsePawnEnding
                                       : ClaimKind::kDrawnPawnEnding,
           inquiry.played().First(*played + 1)}};
}

// A passed pawn of `us` that the enemy king cannot catch.
std::optional<Square> Runner(const Position& position, Color us) {
  for (const Square pawn : Squares(PassedPawnsOf(position, us))) {
    if (OutrunsKing(position, us, pawn)) return pawn;
  }
  return std::nullopt;
}

Claims SquareRuleClaims(const Inquiry& inquiry) {
  const Combination& better = inquiry.better();
  const Combination& played = inquiry.played();
  const Color mover = inquiry.mover();
  if (!played.after(0).IsPawnEnding()) return {};
  if (const auto pawn = Runner(played.after(0), ~mover);
      pawn && inquiry.played_score() <= -kWonPawnEnding &&
      !Runner(better.after(0), ~mover)) {
    return {{ClaimKind::kOutsideTheSquare,
             played.First(1),
             {played.Name(*pawn, 1)}}};
  }
  if (const auto pawn = Runner(better.after(0), mover);
      pawn && *pawn == better.move(0).to() && !Runner(played.after(0), mover)) {
    return {
        {ClaimKind::kOutrunsKing, better.First(1), {better.Name(*pawn, 1)}}};
  }
  return {};
}

// Whether the move at `ply` sets a king an odd number of squares from the
// other, on a rank or file, in a pawn ending.
bool TakesOpposition(const Combination& line, int ply) {
  const Position& position = line.after(ply);
  const Square own = position.king(~position.turn());
  const Square other = position.king(position.turn());
  return position.IsPawnEnding() && line.move(ply).to() == own &&
         Contains(RookReach(own), other) && Distance(own, other) % 2 == 0;
}

// Holds if a pass after the move at `ply` would undo what the line achieves.
Claims ZugzwangClaims(const Inquiry& inquiry, const Chance& chance, int ply) {
  const Combination& line = chance.line;
  if (ply >= line.size() || line.Captures(ply) || line.Checks(ply) ||
      PhaseOf(line.after(ply), 0) != Phase::kEndgame) {
    return {};
  }
  Position passed = line.after(ply);
  passed.Pass();
  const double with_pass = WinningChances(inquiry.ScoreOf(passed));
  const auto pass_helps = [&](int score) {
    const double change = with_pass - WinningChances(score);
    return (chance.missed() ? -change : change) >=
           InfoOf(Severity::kBlunder).least_loss;
  };
  if (!pass_helps(chance.missed() ? inquiry.better_score()
                                  : inquiry.played_score()) ||
      !pass_helps(inquiry.ScoreOf(line.after(ply)))) {
    return {};
  }
  return {{TakesOpposition(line, ply) ? ClaimKind::kOpposition
                                      : ClaimKind::kZugzwang,
           line.First(ply + 1)}};
}

}  // namespace

Claims EndingClaims(const Inquiry& inquiry) {
  Claims claims = PawnEndingClaims(inquiry);
  if (claims.empty()) claims = SquareRuleClaims(inquiry);
  // With more pieces, a search that favours a pass is more often just wrong.
  const Position& start = inquiry.start();
  if (HasSeveral(start.non_pawn_pieces(kWhite)) ||
      HasSeveral(start.non_pawn_pieces(kBlack))) {
    return claims;
  }
  if (claims.empty()) claims = ZugzwangClaims(inquiry, inquiry.allowed(), 1);
  if (claims.empty()) claims = ZugzwangClaims(inquiry, inquiry.missed(), 0);
  for (int ply = 3; ply <= 5 && claims.empty() && start.IsPawnEnding();
       ply += 2)
    claims = ZugzwangClaims(inquiry, inquiry.allowed(), ply);
  return claims;
}

}  // namespace basil
