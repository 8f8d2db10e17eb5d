#include "tools/review/chances.h"

#include <initializer_list>
#include <optional>
#include <utility>
#include <vector>

#include "engine/board/movegen.h"
#include "engine/board/see.h"
#include "eval/endgame/facts.h"
#include "tools/review/judgement.h"
#include "tools/review/line_facts.h"
#include "tools/review/motifs.h"

namespace basil {
namespace {

using Finding = std::optional<Claim>;

class ChanceJudge {
 public:
  ChanceJudge(const Inquiry& inquiry, const Chance& chance)
      : inquiry_(inquiry),
        chance_(chance),
        line_(chance.line),
        first_(chance.first) {}

  Claims FirstOf(
      std::initializer_list<Finding (ChanceJudge::*)() const> finders) const {
    if (!chance_.move()) return {};
    for (const auto finder : finders) {
      const Finding claim = (this->*finder)();
      if (!claim) continue;
      if (claim->kind != ClaimKind::kCapture) return {*claim};
      // A capture may be the start of a tactic.
      const Claims motifs = FindMotifs(line_, first_);
      if (motifs.empty() || motifs.front().line.back() != chance_.move())
        return {*claim};
      return {*claim, motifs.front()};
    }
    return {};
  }

  Finding KingHunt() const {
    const std::vector<int> checks = ChecksBy(line_, side());
    if (checks.size() < 2 || ChecksBy(chance_.other, side()).size() > 1)
      return std::nullopt;
    const int last = checks.back();
    const bool queens_go = line_.before(first_).pieces(kQueen) &&
                           !line_.after(last).pieces(kQueen);
    const bool strong = !queens_go &&
                        HasAttackingForce(line_.after(last), side()) &&
                        (checks.size() > 2 || HasQueenAfter(last));
    const bool unbroken = last + 2 >= line_.size() &&
                          std::ssize(checks) == (last - first_) / 2 + 1;
    if (!strong && !unbroken) return std::nullopt;
    // Checks that end in a level score are a way out, and no attack.
    const bool saves = inquiry_.ScoreAfter(chance_) == 0;
    if (saves ? checks.front() != first_ : !strong) return std::nullopt;
    return {{saves ? ClaimKind::kPerpetualCheck : ClaimKind::kKingHunt,
             line_.First(checks.back() + 1),
             {EnemyKing()}}};
  }

  Finding PassedPawn() const {
    const std::vector<int> pushes = PasserPushesBy(line_, side());
    if (pushes.empty() ||
        PasserPushesBy(chance_.other, side()).size() >= pushes.size()) {
      return std::nullopt;
    }
    const Square from = line_.move(pushes.front()).from();
    const Square to = line_.move(pushes.back()).to();
    const std::optional<int> taken = line_.CaptureOf(to, pushes.back());
    const bool runs = pushes.size() > 1 || pushes.front() == first_;
    if (!runs || RelativeRank(side(), to) < 5 || (taken && *taken < 8))
      return std::nullopt;
    return {{ClaimKind::kPassedPawnRuns,
             line_.First(pushes.back() + 1),
             {line_.Name(from, pushes.front())}}};
  }

  // Captures leave a passed pawn that the other line lacks, and it sets off.
  Finding NewPassedPawn() const {
    int last = first_;
    while (line_.Captures(last + 1)) ++last;
    if (last == first_ || last > first_ + kPliesTold ||
        Count(PassedPawnsOf(line_.after(last), side())) <=
            Count(PassedPawnsOf(chance_.other.end(), side()))) {
      return std::nullopt;
    }
    const Bitboard fresh = PassedPawnsOf(line_.after(last), side()) &
                           ~PassedPawnsOf(line_.before(0), side());
    for (int ply = last + 1; ply <= last + 2 && ply < line_.size(); ++ply) {
      const Square pawn = line_.move(ply).from();
      if (!Contains(fresh, pawn) || line_.CaptureOf(pawn, last)) continue;
      return {{ClaimKind::kMakesPassedPawn,
               line_.First(ply + 1),
               {line_.Name(pawn, last + 1)}}};
    }
    return std::nullopt;
  }

  // A pawn beside a castled king has to take back.
  Finding BrokenShelter() const {
    const Square king = EnemyKing().square;
    if (!line_.Recaptures(first_ + 1) || line_.Mover(first_ + 1) != kPawn ||
        Distance(king, line_.move(first_ + 1).from()) > 1 ||
        EdgeDistance(FileOf(king)) > 1 || !HasQueenAfter(first_ + 1) ||
        line_.Mover(first_) == kPawn || !IsKeyMove()) {
      return std::nullopt;
    }
    return {
        {ClaimKind::kShelterBroken, line_.First(first_ + 3), {EnemyKing()}}};
  }

  Finding CastlingPrevented() const {
    if (!line_.Checks(first_) || line_.size() < first_ + 2 ||
        !MayCastle(line_.before(first_), ~side()) ||
        line_.Mover(first_ + 1) != kKing ||
        !HasAttackingForce(line_.after(first_ + 1), side()) || !IsKeyMove()) {
      return std::nullopt;
    }
    return {{ClaimKind::kCastlingPrevented,
             line_.First(first_ + 2),
             {EnemyKing()}}};
  }

  Finding DoubledPawns() const {
    if (!TradesAt(line_, first_) || ComesAnyway()) return std::nullopt;
    const Finding claim = DoubledPawnsAt(first_);
    return claim || !TradesAt(line_, first_ + 2) ? claim
                                                 : DoubledPawnsAt(first_ + 2);
  }

  Finding DoubledPawnsAt(int trade) const {
    if (line_.Mover(trade) == kQueen || line_.Mover(trade + 1) != kPawn)
      return std::nullopt;
    const Move recapture = line_.move(trade + 1);
    const Position& position = line_.after(trade + 1);
    if (!HasDoubledPawns(position, ~side(), FileOf(recapture.to())))
      return std::nullopt;
    Setup setup = position.ToSetup();
    std::swap(setup.board[recapture.from()], setup.board[recapture.to()]);
    const absl::StatusOr<Position> repaired = Position::FromSetup(setup);
    if (!repaired.ok() ||
        inquiry_.Recovers(inquiry_.ScoreOf(*repaired)) == chance_.missed()) {
      return std::nullopt;
    }
    return {{ClaimKind::kDoublesPawns,
             line_.First(trade + 2),
             {line_.Name(recapture.to(), trade + 2)}}};
  }

  // A trade is a reason only together with what it is good for.
  Finding Trade() const {
    constexpr int kClearLead = 2 * kSeeValue[kPawn];
    const bool offered = chance_.missed() && !line_.Captures(first_) &&
                         line_.move(first_ + 1).to() == chance_.move().to();
    const bool forced = line_.Checks(first_) && !line_.Captures(first_) &&
                        !line_.Captures(first_ + 1);
    const int ply = first_ + (forced ? 2 : offered ? 1 : 0);
    if (!TradesAt(line_, ply) || line_.Mover(ply) == kPawn ||
        line_.Recaptures(ply) || TradesAnyway(line_, ply, chance_.other)) {
      return std::nullopt;
    }
    const NamedPiece taker = line_.Name(line_.move(ply).from(), ply);
    const NamedPiece taken = line_.NameVictim(ply);
    const NamedPiece theirs = offered ? taker : taken;
    const bool does_harm =
        chance_.missed() && chance_.other.move(1).from() == theirs.square;
    const bool ahead =
        MaterialLead(line_.after(ply + 1), side()) >= kClearLead &&
        inquiry_.ScoreAfter(chance_) >= kClearLead;
    if (!(does_harm || ahead) || !Hinges()) return std::nullopt;
    return {{ahead ? ClaimKind::kTradeWhenAhead : ClaimKind::kTradesOffAttacker,
             line_.First(ply + 2),
             {offered ? taken : taker, theirs}}};
  }

  // The other line keeps the queens on, and has checks against this side.
  Finding QueenTrade() const {
    if (!chance_.other.end().pieces(~side(), kQueen) ||
        ChecksBy(chance_.other, ~side()).empty()) {
      return std::nullopt;
    }
    for (const int ply : {first_, first_ + 1}) {
      if (!TradesAt(line_, ply) || line_.Mover(ply) != kQueen || !Hinges())
        continue;
      return {{ClaimKind::kQueenTrade,
               line_.First(ply + 2),
               {line_.Name(line_.before(first_).king(side()), first_)}}};
    }
    return std::nullopt;
  }

  Finding BishopPair() const {
    if (!TradesAt(line_, first_) || line_.Mover(first_) != kKnight ||
        !LosesBishopPair(line_, first_, ~side()) ||
        TradesAnyway(line_, first_, chance_.other) || !IsKeyMove()) {
      return std::nullopt;
    }
    return {{ClaimKind::kWinsBishopPair,
             line_.First(first_ + 2),
             {line_.Name(chance_.move().from(), first_),
              line_.NameVictim(first_)}}};
  }

  // It pays on the spot, and the other move would have ruled that out.
  Finding FreeCapture() const {
    const Move move = chance_.move();
    const auto pays = [&](const Position& position) {
      return IsLegal(position, move) && See(position, move) > 0;
    };
    const bool free =
        pays(line_.before(first_)) &&
        (chance_.missed() ? IsKeyMove() : !pays(chance_.other.after(0)));
    return free && TakesSomethingNew() ? CaptureClaim() : Finding();
  }

  // One that only this line has, whatever material it ends with.
  Finding Capture() const {
    return TakesSomethingNew() && !line_.Recaptures(first_ + 1) &&
                   !ComesAnyway()
               ? CaptureClaim()
               : Finding();
  }

  Finding Check() const {
    if (!line_.Checks(first_) || line_.size() < first_ + 2 ||
        line_.Recaptures(first_ + 1) ||
        ChecksBy(chance_.other, side()).size() >=
            ChecksBy(line_, side()).size() ||
        !HasQueenAfter(first_) || !IsKeyMove()) {
      return std::nullopt;
    }
    return {{ClaimKind::kKingHunt, line_.First(first_ + 3), {EnemyKing()}}};
  }

  // The best defence may put off the loss until the line has ended.
  Finding TwoThreats() const {
    const std::optional<Threat> threat = NewThreat();
    Finding claim =
        threat ? TwoThreatsAt(inquiry_, line_, first_, *threat) : std::nullopt;
    if (!claim || (chance_.missed() && !IsKeyMove())) return std::nullopt;
    claim->kind = ClaimKind::kDoubleThreat;
    return claim;
  }

  // More than a plain attack on a piece, which can step aside.
  Finding DeepThreat() const {
    const std::optional<Threat> threat = NewThreat();
    if (!threat || IsPlainAttack(*threat)) return std::nullopt;
    if (ComesAnyway() || (threat->prize.mate_in == 0 && !Hinges()))
      return std::nullopt;
    return {{.kind = ClaimKind::kThreat,
             .line = line_.First(first_ + 1),
             .prize = threat->prize,
             .threats = {threat->move}}};
  }

  Finding GainOfTime() const {
    if (chance_.missed()) return std::nullopt;
    const std::optional<Threat> threat = NewThreat();
    if (!threat || !IsPlainAttack(*threat) || line_.Captures(first_) ||
        line_.Captures(first_ + 1) ||
        TypeOf(line_.after(first_).at(threat->move.to())) == kPawn ||
        line_.move(first_ + 1).from() != threat->move.to() ||
        (ComesAnyway() && chance_.other.move(0).from() != threat->move.to())) {
      return std::nullopt;
    }
    return {{ClaimKind::kGainsTime,
             line_.First(first_ + kPliesTold),
             {line_.Name(threat->move.to(), first_ + 1)}}};
  }

  Finding PawnBreak() const {
    const Position& after = line_.after(first_);
    const Bitboard targets =
        PawnAttacks(side(), chance_.move().to()) & after.pieces(~side(), kPawn);
    if (line_.Mover(first_) != kPawn || line_.Captures(first_) || !targets ||
        !IsKeyMove()) {
      return std::nullopt;
    }
    return {{ClaimKind::kPawnBreak,
             line_.First(first_ + 3),
             {line_.Name(Lowest(targets), first_ + 1)}}};
  }

  // A knight gets where no pawn can drive it off, or a rook to the last two
  // ranks, in one move or two.
  Finding Invasion() const {
    const PieceType type = line_.Mover(first_);
    const auto is_post = [&](Square square) {
      const Bitboard guards = Beside(Ahead(side(), Bit(square))) &
                              line_.after(first_).pieces(~side(), kPawn);
      const int rank = RelativeRank(side(), square);
      return type == kKnight ? rank >= 4 && !guards
                             : type == kRook && rank >= 6;
    };
    const Move move = chance_.move();
    const bool goes_on = line_.move(first_ + 2).from() == move.to();
    const int ply = !is_post(move.to()) && goes_on ? first_ + 2 : first_;
    const Square post = line_.move(ply).to();
    const std::optional<int> taken = line_.CaptureOf(post, ply);
    if (is_post(move.from()) || !is_post(post) || line_.Captures(ply) ||
        line_.Checks(ply) || (taken && *taken < ply + 3) || !IsKeyMove()) {
      return std::nullopt;
    }
    return {{type == kKnight ? ClaimKind::kOutpost : ClaimKind::kInvasion,
             line_.First(ply + 1),
             {line_.Name(move.from(), first_)}}};
  }

  Finding KingMarch() const {
    return EndgamePlan(ClaimKind::kKingMarch, KingAdvancesBy);
  }
  Finding MajorityAdvance() const {
    return EndgamePlan(ClaimKind::kMajorityAdvance, MajorityPushesBy);
  }

 private:
  Color side() const { return chance_.side(); }
  bool Hinges() const { return inquiry_.HingesOnFirstMove(chance_); }
  bool ComesAnyway() const {
    return Plays(chance_.other, first_, chance_.move());
  }
  bool IsKeyMove() const { return !ComesAnyway() && Hinges(); }
  bool HasQueenAfter(int ply) const {
    return line_.after(ply).pieces(side(), kQueen);
  }
  NamedPiece EnemyKing() const {
    return line_.Name(line_.before(first_).king(~side()), first_);
  }

  bool TakesSomethingNew() const {
    return line_.Captures(first_) && !line_.Recaptures(first_) &&
           !TradesAt(line_, first_) &&
           chance_.other.move(first_).to() != chance_.move().to() &&
           SettledGain(line_.before(first_), {{chance_.move()}}, side()) > 0;
  }
  Claim CaptureClaim() const {
    return {ClaimKind::kCapture,
            line_.First(first_ + 3),
            {line_.NameVictim(first_)}};
  }

  // It must be this move's doing, and not have stood on the board before.
  std::optional<Threat> NewThreat() const {
    if (line_.Recaptures(first_) || line_.Recaptures(first_ + 1))
      return std::nullopt;
    const std::optional<Threat> threat = inquiry_.ThreatAfter(chance_);
    const Position& before = line_.before(first_);
    if (threat && threat->prize.mate_in == 0 && IsLegal(before, threat->move) &&
        See(before, threat->move) > 0) {
      return std::nullopt;
    }
    return threat;
  }

  bool IsPlainAttack(const Threat& threat) const {
    return threat.prize.mate_in == 0 &&
           threat.move.from() == chance_.move().to() &&
           Contains(line_.after(first_).pieces(~side()), threat.move.to());
  }

  // The line starts on the plan, and gets further with it than the other.
  Finding EndgamePlan(ClaimKind kind,
                      std::vector<int> (*steps_by)(const Combination&,
                                                   Color)) const {
    const std::vector<int> steps = steps_by(line_, side());
    if (PhaseOf(line_.before(first_), 0) != Phase::kEndgame ||
        line_.before(first_).pieces(kQueen) || steps.empty() ||
        steps.front() != first_ ||
        steps_by(chance_.other, side()).size() >= steps.size() || !Hinges()) {
      return std::nullopt;
    }
    return {{kind,
             line_.First(steps.back() + 1),
             {line_.Name(chance_.move().from(), first_)}}};
  }

  const Inquiry& inquiry_;
  const Chance chance_;
  const Combination& line_;
  const int first_;
};

}  // namespace

std::optional<Claim> TwoThreatsAt(const Inquiry& inquiry,
                                  const Combination& line, int ply,
                                  const Threat& threat) {
  // A move that gains nothing itself may only put off the other threat.
  if (threat.prize.mate_in == 0 && threat.see <= 0) return std::nullopt;
  const std::optional<Move> second =
      inquiry.SecondThreatIn(line.after(ply), threat.move);
  if (!second) return std::nullopt;
  return {{.kind = ClaimKind::kTwoThreats,
           .line = line.First(ply + 1),
           .threats = {threat.move, *second}}};
}

Claims AttackIn(const Inquiry& inquiry, const Chance& chance) {
  return ChanceJudge(inquiry, chance)
      .FirstOf({&ChanceJudge::KingHunt, &ChanceJudge::PassedPawn,
                &ChanceJudge::TwoThreats});
}

Claims BlowIn(const Inquiry& inquiry, const Chance& chance) {
  return ChanceJudge(inquiry, chance)
      .FirstOf({&ChanceJudge::KingHunt, &ChanceJudge::PassedPawn,
                &ChanceJudge::CastlingPrevented, &ChanceJudge::DoubledPawns,
                &ChanceJudge::FreeCapture, &ChanceJudge::TwoThreats,
                &ChanceJudge::DeepThreat, &ChanceJudge::Trade});
}

Claims ProgressIn(const Inquiry& inquiry, const Chance& chance) {
  return ChanceJudge(inquiry, chance)
      .FirstOf({&ChanceJudge::BrokenShelter, &ChanceJudge::NewPassedPawn,
                &ChanceJudge::Capture, &ChanceJudge::QueenTrade,
                &ChanceJudge::BishopPair, &ChanceJudge::Check,
                &ChanceJudge::GainOfTime, &ChanceJudge::PawnBreak,
                &ChanceJudge::Invasion, &ChanceJudge::KingMarch,
                &ChanceJudge::MajorityAdvance});
}

}  // namespace basil
