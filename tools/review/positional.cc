#include "tools/review/positional.h"

#include <optional>
#include <utility>
#include <vector>

#include "engine/board/movegen.h"
#include "tools/review/chances.h"
#include "tools/review/line_facts.h"

namespace basil {
namespace {

Claims BadTrade(const Inquiry& inquiry) {
  const Combination& played = inquiry.played();
  if (!TradesAt(played, 0) || played.Mover(0) == kPawn ||
      TradesAnyway(played, 0, inquiry.better()))
    return {};
  Claims claims = {
      {ClaimKind::kBadTrade,
       played.First(2),
       {played.Name(played.move(0).from(), 0), played.NameVictim(0)}}};
  if (const std::optional<Threat> threat = inquiry.ThreatIn(played.after(1))) {
    claims.push_back({.kind = ClaimKind::kThenThreatens,
                      .line = played.First(2),
                      .prize = threat->prize,
                      .threats = {threat->move}});
  } else if (LosesBishopPair(played, 0, inquiry.mover())) {
    claims.push_back({ClaimKind::kGivesUpBishopPair});
  }
  return claims;
}

Claims WeakenedShelter(const Inquiry& inquiry) {
  const Combination& played = inquiry.played();
  const Color enemy = ~inquiry.mover();
  const Square king = inquiry.start().king(inquiry.mover());
  const Square from = played.move(0).from();
  if (played.Mover(0) != kPawn || !HasAttackingForce(inquiry.start(), enemy) ||
      Distance(king, from) > 1) {
    return {};
  }
  const std::vector<int> checks = ChecksBy(played, enemy);
  if (checks.empty() || !ChecksBy(inquiry.better(), enemy).empty()) return {};
  return {{ClaimKind::kShelterWeakened,
           played.First(checks.back() + 1),
           {played.Name(king, 0)}}};
}

Claims CastlingGivenUp(const Inquiry& inquiry) {
  const Combination& played = inquiry.played();
  const Move move = played.move(0);
  const Color mover = inquiry.mover();
  const bool central = EdgeDistance(FileOf(move.to())) >= 2;
  if (played.Mover(0) != kKing || move.kind() == Move::kCastling || !central ||
      !MayCastle(inquiry.start(), mover) ||
      !HasAttackingForce(played.after(0), ~mover) ||
      (inquiry.better().Mover(0) == kKing &&
       inquiry.better().move(0).kind() != Move::kCastling)) {
    return {};
  }
  return {{ClaimKind::kCastlingGivenUp, {move}, {played.Name(move.to(), 1)}}};
}

// The repair is to castle as well as playing the move.
Claims CastlingDelayed(const Inquiry& inquiry) {
  const Move castling = inquiry.better().move(0);
  Position position = inquiry.played().after(0);
  if (castling.kind() != Move::kCastling || position.InCheck() ||
      EdgeDistance(FileOf(castling.from())) < 3 ||
      inquiry.played().move(2) == castling) {
    return {};
  }
  position.Pass();
  if (!IsLegal(position, castling) ||
      !inquiry.Recovers(inquiry.ScoreOf(position.After(castling)))) {
    return {};
  }
  return {{ClaimKind::kCastlingDelayed,
           {castling},
           {inquiry.better().Name(castling.from(), 0)}}};
}

// The refutation goes on to use a square that the piece no longer covers.
Claims SquareGivenUp(const Inquiry& inquiry) {
  const Combination& played = inquiry.played();
  const Move move = played.move(0);
  const Color enemy = ~inquiry.mover();
  if (move.kind() == Move::kCastling) return {};
  const auto uses_square = [&](int ply) {
    const Move step = played.move(ply);
    return step.kind() != Move::kCastling && step.to() != move.to() &&
           !played.Recaptures(ply) &&
           AttacksSquare(inquiry.start(), move.from(), step.to()) &&
           !Attackers(played.before(ply), step.to(), inquiry.mover()) &&
           PliesWhere(inquiry.better(), enemy, [&](int other) {
             return inquiry.better().move(other).to() == step.to();
           }).empty();
  };
  const std::vector<int> uses = PliesWhere(played, enemy, uses_square);
  if (uses.empty()) return {};
  return {{ClaimKind::kSquareGivenUp,
           played.First(uses.front() + 1),
           {played.Name(move.from(), 0)}}};
}

}  // namespace

Claims AttackClaims(const Inquiry& inquiry) {
  Claims claims = AttackIn(inquiry, inquiry.allowed());
  if (!claims.empty() || inquiry.MoveDidHarm()) return claims;
  return AttackIn(inquiry, inquiry.missed());
}

Claims PositionalClaims(const Inquiry& inquiry) {
  const Chance allowed = inquiry.allowed();
  const Chance missed = inquiry.missed();
  Claims claims;
  const auto holds = [&](Claims found) {
    claims = std::move(found);
    return !claims.empty();
  };
  // If a pass would have done, the fault is in the move and not in what it
  // left undone.
  const bool found =
      inquiry.MoveDidHarm()
          ? holds(WeakenedShelter(inquiry)) ||
                holds(BlowIn(inquiry, allowed)) || holds(BadTrade(inquiry)) ||
                holds(CastlingGivenUp(inquiry)) ||
                holds(SquareGivenUp(inquiry)) ||
                holds(ProgressIn(inquiry, allowed))
          : holds(AttackClaims(inquiry)) || holds(BlowIn(inquiry, missed)) ||
                holds(BlowIn(inquiry, allowed)) ||
                holds(CastlingDelayed(inquiry)) || holds(BadTrade(inquiry)) ||
                holds(CastlingGivenUp(inquiry)) ||
                holds(ProgressIn(inquiry, missed)) ||
                holds(ProgressIn(inquiry, allowed));
  return found ? claims : Claims();
}

}  // namespace basil
