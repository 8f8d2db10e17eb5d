#include "tools/review/positional.h"

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <utility>
#include <vector>

#include "engine/board/movegen.h"
#include "engine/board/see.h"
#include "eval/endgame/facts.h"

namespace basil {
namespace {

// A chance is told up to its side's third move.
constexpr int kPliesTold = 5;

// The plies, among those told, at which `side` gives check.
std::vector<int> ChecksBy(const Combination& line, Color side) {
  std::vector<int> plies;
  const int first = line.before(0).turn() == side ? 0 : 1;
  for (int ply = first; ply < first + kPliesTold; ply += 2) {
    if (line.Checks(ply)) plies.push_back(ply);
  }
  return plies;
}

// The plies, among those told, at which `side` pushes a passed pawn.
std::vector<int> PasserPushesBy(const Combination& line, Color side) {
  std::vector<int> plies;
  const int first = line.before(0).turn() == side ? 0 : 1;
  for (int ply = first; ply < std::min(first + kPliesTold, line.size());
       ply += 2) {
    const Move move = line.move(ply);
    if (move.kind() == Move::kPromotion ||
        Contains(PassedPawnsOf(line.after(ply), side), move.to())) {
      plies.push_back(ply);
    }
  }
  return plies;
}

// Whether the moves at `ply` and the next trade pieces of equal worth.
bool TradesAt(const Combination& line, int ply) {
  return line.Recaptures(ply + 1) &&
         kSeeValue[line.before(ply).Victim(line.move(ply))] ==
             kSeeValue[line.Mover(ply)];
}

// Whether the two pieces that `line` trades at `ply` both go in `other` too.
bool TradesAnyway(const Combination& line, int ply, const Combination& other) {
  const auto falls = [&](Square square) {
    for (int earlier = ply - 1; earlier >= 0; --earlier) {
      if (square == line.move(earlier).to()) square = line.move(earlier).from();
    }
    const std::optional<int> capture = other.CaptureOf(square, -1);
    return capture && *capture < kPliesTold;
  };
  return falls(line.move(ply).from()) && falls(line.move(ply).to());
}

bool MayCastle(const Position& position, Color side) {
  return position.castling_rooks() & position.pieces(side);
}

bool HasAttackingForce(const Position& position, Color side) {
  return position.pieces(side, kQueen) || NonPawnMaterial(position, side) >= 11;
}

// Says what a chance would have brought its side.
class ChanceJudge {
 public:
  ChanceJudge(const Inquiry& inquiry, const Chance& chance)
      : inquiry_(inquiry),
        chance_(chance),
        line_(chance.line),
        first_(chance.first) {}

  Claims Attack() const {
    return FirstOf({&ChanceJudge::KingHunt, &ChanceJudge::PassedPawn});
  }
  Claims Any() const {
    return FirstOf({&ChanceJudge::KingHunt, &ChanceJudge::PassedPawn,
                    &ChanceJudge::CastlingPrevented, &ChanceJudge::DoubledPawns,
                    &ChanceJudge::Trade, &ChanceJudge::FreeCapture,
                    &ChanceJudge::NewThreat});
  }
  // What says less, for want of anything better.
  Claims Quiet() const {
    return FirstOf({&ChanceJudge::PawnBreak, &ChanceJudge::TradeOffer,
                    &ChanceJudge::Capture, &ChanceJudge::Check,
                    &ChanceJudge::Invasion});
  }

 private:
  using Finding = std::optional<Claim>;

  Claims FirstOf(
      std::initializer_list<Finding (ChanceJudge::*)() const> finders) const {
    if (!chance_.move()) return {};
    for (const auto finder : finders) {
      if (const Finding claim = (this->*finder)()) return {*claim};
    }
    return {};
  }

  bool Hinges() const { return inquiry_.HingesOnFirstMove(chance_); }
  bool ComesAnyway() const {
    return chance_.other.move(first_) == chance_.move() ||
           chance_.other.move(first_ + 2) == chance_.move();
  }
  NamedPiece EnemyKing() const {
    return line_.Name(line_.before(first_).king(~chance_.side()), first_);
  }

  Finding KingHunt() const {
    const std::vector<int> checks = ChecksBy(line_, chance_.side());
    if (checks.size() < 2 ||
        ChecksBy(chance_.other, chance_.side()).size() > 1 ||
        !HasAttackingForce(line_.after(checks.back()), chance_.side())) {
      return std::nullopt;
    }
    return {
        {ClaimKind::kKingHunt, line_.First(checks.back() + 1), {EnemyKing()}}};
  }

  Finding PassedPawn() const {
    const Color side = chance_.side();
    const std::vector<int> pushes = PasserPushesBy(line_, side);
    if (pushes.empty() ||
        PasserPushesBy(chance_.other, side).size() >= pushes.size()) {
      return std::nullopt;
    }
    const Square from = line_.move(pushes.front()).from();
    const Square to = line_.move(pushes.back()).to();
    const std::optional<int> taken = line_.CaptureOf(to, pushes.back());
    const bool runs = pushes.size() > 1 || pushes.front() == first_;
    if (!runs || RelativeRank(side, to) < 5 || (taken && *taken < 8))
      return std::nullopt;
    return {{ClaimKind::kPassedPawnRuns,
             line_.First(pushes.back() + 1),
             {line_.Name(from, pushes.front())}}};
  }

  Finding CastlingPrevented() const {
    const Color victim = ~chance_.side();
    if (!line_.Checks(first_) || line_.size() < first_ + 2 ||
        !MayCastle(line_.before(first_), victim) ||
        line_.Mover(first_ + 1) != kKing ||
        !HasAttackingForce(line_.after(first_ + 1), chance_.side()) ||
        ComesAnyway() || !Hinges()) {
      return std::nullopt;
    }
    return {{ClaimKind::kCastlingPrevented,
             line_.First(first_ + 2),
             {EnemyKing()}}};
  }

  Finding DoubledPawns() const {
    if (!TradesAt(line_, first_) || line_.Mover(first_) == kQueen ||
        line_.Mover(first_ + 1) != kPawn)
      return std::nullopt;
    const Move recapture = line_.move(first_ + 1);
    const Position& position = line_.after(first_ + 1);
    if (!HasSeveral(position.pieces(~chance_.side(), kPawn) &
                    FileMask(FileOf(recapture.to())))) {
      return std::nullopt;
    }
    Setup setup = position.ToSetup();
    std::swap(setup.board[recapture.from()], setup.board[recapture.to()]);
    const absl::StatusOr<Position> repaired = Position::FromSetup(setup);
    if (!repaired.ok() ||
        inquiry_.Recovers(inquiry_.ScoreOf(*repaired)) == chance_.missed()) {
      return std::nullopt;
    }
    return {{ClaimKind::kDoublesPawns,
             line_.First(first_ + 2),
             {line_.Name(recapture.to(), first_ + 2)}}};
  }

  Finding Trade() const {
    if (!TradesAt(line_, first_) || line_.Mover(first_) == kPawn ||
        (first_ > 0 && line_.Recaptures(first_)) ||
        TradesAnyway(line_, first_, chance_.other) || !Hinges()) {
      return std::nullopt;
    }
    return {{ClaimKind::kTrade,
             line_.First(first_ + 2),
             {line_.Name(chance_.move().from(), first_),
              line_.NameVictim(first_)}}};
  }

  Finding TradeOffer() const {
    const int ply = first_ + 1;
    if (!chance_.missed() || line_.Captures(first_) || !TradesAt(line_, ply) ||
        line_.Mover(ply) == kPawn ||
        line_.move(ply).to() != chance_.move().to() ||
        TradesAnyway(line_, ply, chance_.other)) {
      return std::nullopt;
    }
    return {{ClaimKind::kTradeOffer,
             line_.First(ply + 2),
             {line_.NameVictim(ply), line_.Name(line_.move(ply).from(), ply)}}};
  }

  // A capture that only this line has, whatever material it ends with.
  Finding OwnCapture() const {
    if (!line_.Captures(first_) || (first_ > 0 && line_.Recaptures(first_)) ||
        chance_.other.move(first_).to() == chance_.move().to() ||
        ComesAnyway()) {
      return std::nullopt;
    }
    return {{ClaimKind::kCapture,
             line_.First(first_ + 3),
             {line_.NameVictim(first_)}}};
  }

  // It pays on the spot, and the other move would have ruled that out.
  Finding FreeCapture() const {
    const Move move = chance_.move();
    const auto pays = [&](const Position& position) {
      return IsLegal(position, move) && See(position, move) > 0;
    };
    const bool free =
        pays(line_.before(first_)) && !line_.Captures(first_ + 1) &&
        (chance_.missed() ? Hinges() : !pays(chance_.other.after(0)));
    return free ? OwnCapture() : std::nullopt;
  }

  Finding Capture() const {
    const Finding capture = OwnCapture();
    return capture && Hinges() ? capture : std::nullopt;
  }

  Finding Check() const {
    if (!line_.Checks(first_) || line_.size() < first_ + 2 ||
        line_.Mover(first_ + 1) != kKing || line_.Captures(first_ + 1) ||
        ComesAnyway() || !Hinges()) {
      return std::nullopt;
    }
    return {{ClaimKind::kDrivesKing, line_.First(first_ + 3), {EnemyKing()}}};
  }

  Finding NewThreat() const {
    if (line_.Recaptures(first_ + 1)) return std::nullopt;
    const std::optional<Threat> threat = inquiry_.ThreatIn(line_.after(first_));
    if (!threat) return std::nullopt;
    // It must be this move's doing, and not have stood on the board before.
    const Position& before = line_.before(first_);
    if (IsLegal(before, threat->move) && threat->prize.mate_in == 0 &&
        See(before, threat->move) > 0) {
      return std::nullopt;
    }

    const bool decisive = threat->prize.mate_in > 0 ||
                          (!chance_.missed() && inquiry_.MoveDidHarm());
    if (ComesAnyway() || (!decisive && !Hinges())) return std::nullopt;
    return {{.kind = ClaimKind::kThreat,
             .line = line_.First(first_ + 1),
             .prize = threat->prize,
             .threats = {threat->move}}};
  }

  Finding PawnBreak() const {
    const Color side = chance_.side();
    const Bitboard targets = PawnAttacks(side, chance_.move().to()) &
                             line_.after(first_).pieces(~side, kPawn);
    if (line_.Mover(first_) != kPawn || line_.Captures(first_) || !targets ||
        ComesAnyway() || !Hinges()) {
      return std::nullopt;
    }
    return {{ClaimKind::kPawnBreak,
             line_.First(first_ + 1),
             {line_.Name(Lowest(targets), first_ + 1)}}};
  }

  Finding Invasion() const {
    const Move move = chance_.move();
    const Color side = chance_.side();
    const std::optional<int> taken = line_.CaptureOf(move.to(), first_);
    // Other pieces work as well from afar.
    const bool settles =
        line_.Mover(first_) == kKnight || line_.Mover(first_) == kRook;
    if (!settles || line_.Captures(first_) ||
        RelativeRank(side, move.from()) >= 4 ||
        RelativeRank(side, move.to()) < 4 || (taken && *taken < first_ + 3) ||
        ComesAnyway() || !Hinges()) {
      return std::nullopt;
    }
    return {{ClaimKind::kInvasion,
             line_.First(first_ + 1),
             {line_.Name(move.from(), first_)}}};
  }

  const Inquiry& inquiry_;
  const Chance chance_;
  const Combination& line_;
  const int first_;
};

Claims BadTrade(const Inquiry& inquiry) {
  const Combination& played = inquiry.played();
  if (!TradesAt(played, 0) || TradesAnyway(played, 0, inquiry.better()))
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

Claims SquareGivenUp(const Inquiry& inquiry) {
  const Combination& played = inquiry.played();
  const Move move = played.move(0);
  const Move reply = played.move(1);
  if (!reply || played.Captures(1) || move.kind() == Move::kCastling ||
      reply.kind() == Move::kCastling ||
      !AttacksSquare(inquiry.start(), move.from(), reply.to()) ||
      Attackers(played.after(0), reply.to(), inquiry.mover()) ||
      inquiry.better().move(1) == reply ||
      !inquiry.HingesOnFirstMove(inquiry.allowed())) {
    return {};
  }
  return {{ClaimKind::kSquareGivenUp,
           played.First(2),
           {played.Name(move.from(), 0)}}};
}

// For a move that a pass would have bettered, which repairs it exactly.
Claims Misplaced(const Inquiry& inquiry) {
  const Combination& played = inquiry.played();
  if (played.Captures(0) || played.move(0).kind() != Move::kNormal) return {};
  return {{ClaimKind::kMisplaced,
           played.First(4),
           {played.Name(played.move(0).from(), 0)}}};
}

}  // namespace

Claims AttackClaims(const Inquiry& inquiry) {
  Claims claims = ChanceJudge(inquiry, inquiry.allowed()).Attack();
  if (!claims.empty() || inquiry.MoveDidHarm()) return claims;
  return ChanceJudge(inquiry, inquiry.missed()).Attack();
}

Claims PositionalClaims(const Inquiry& inquiry) {
  const ChanceJudge allowed(inquiry, inquiry.allowed());
  const ChanceJudge missed(inquiry, inquiry.missed());
  Claims claims;
  const auto holds = [&](Claims found) {
    claims = std::move(found);
    return !claims.empty();
  };
  // If a pass would have done, the fault is in the move and not in what it
  // left undone.
  if (inquiry.MoveDidHarm()) {
    if (holds(BadTrade(inquiry)) || holds(WeakenedShelter(inquiry)) ||
        holds(allowed.Any()) || holds(CastlingGivenUp(inquiry)) ||
        holds(SquareGivenUp(inquiry)) || holds(allowed.Quiet())) {
      return claims;
    }
    return Misplaced(inquiry);
  }
  if (holds(AttackClaims(inquiry)) || holds(missed.Any()) ||
      holds(allowed.Any()) || holds(CastlingDelayed(inquiry)) ||
      holds(BadTrade(inquiry)) || holds(CastlingGivenUp(inquiry)) ||
      holds(missed.Quiet()) || holds(allowed.Quiet())) {
    return claims;
  }
  return {};
}

}  // namespace basil
