#include "tools/review/tactical.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "engine/board/see.h"
#include "tools/review/chances.h"
#include "tools/review/line_facts.h"
#include "tools/review/motifs.h"

namespace basil {
namespace {

constexpr int kPawnValue = kSeeValue[kPawn];

// Whether the line gives up less than the move at `first` threatens to take.
bool IsBoughtOff(const Combination& line, int first, const Threat& threat) {
  return threat.see >
         SettledGain(line.before(0), line.moves(), line.before(first).turn());
}

// Adds how the side that moves at ply `first` wins the material of `line`.
void AddMeans(const Inquiry& inquiry, const Combination& line, int first,
              Claims& claims) {
  constexpr size_t kMostMotifs = 2;
  Claims motifs = FindMotifs(line, first);
  motifs.erase(motifs.begin() + std::min(motifs.size(), kMostMotifs),
               motifs.end());
  claims.insert(claims.end(), motifs.begin(), motifs.end());
  if (!motifs.empty() || line.size() < first + 3 ||
      (line.Captures(first) && line.Captures(first + 1))) {
    return;
  }
  const std::optional<Threat> threat = inquiry.ThreatIn(line.after(first));
  if (!threat) return;
  if (const auto both = TwoThreatsAt(inquiry, line, first, *threat)) {
    claims.push_back(*both);
  } else if (threat->prize.mate_in > 0 || IsBoughtOff(line, first, *threat)) {
    claims.push_back({.kind = ClaimKind::kThenThreatens,
                      .line = line.First(first + 1),
                      .prize = threat->prize,
                      .threats = {threat->move}});
  }
}

// Whether the piece that the reply takes falls soon after the better move too.
bool VictimFallsAnyway(const Inquiry& inquiry) {
  const Combination& played = inquiry.played();
  const Combination& better = inquiry.better();
  Square victim = played.move(1).to();
  if (victim == played.move(0).to()) victim = played.move(0).from();
  if (victim == better.move(0).from()) victim = better.move(0).to();
  const std::optional<int> capture = better.CaptureOf(victim, 0);
  return capture && *capture <= 3 &&
         See(better.before(*capture), better.move(*capture)) > 0 &&
         !better.Recaptures(*capture);
}

// For a reply that wins material just by taking it.
Claim EnPriseClaim(const Inquiry& inquiry) {
  const Combination& played = inquiry.played();
  const Move move = played.move(0);
  const Move reply = played.move(1);
  const NamedPiece victim = played.NameVictim(1);
  if (victim.square == move.to())
    return {.kind = ClaimKind::kPutEnPrise, .pieces = {victim}};
  if (Contains(Between(reply.from(), reply.to()), move.from())) {
    return {.kind = ClaimKind::kLineOpened,
            .pieces = {victim, played.Name(reply.from(), 1)}};
  }
  if (move.kind() != Move::kCastling &&
      AttacksSquare(inquiry.start(), move.from(), victim.square) &&
      !AttacksSquare(played.after(0), move.to(), victim.square) &&
      !inquiry.ReplyWasThreatened(See(played.after(0), reply))) {
    return {.kind = ClaimKind::kGuardMoved,
            .pieces = {victim, played.Name(move.from(), 0)}};
  }
  return {.kind = ClaimKind::kLeftEnPrise, .pieces = {victim}};
}

// How the better move saves the piece that `fault` leaves en prise.
std::optional<Claim> Rescue(const Inquiry& inquiry, const Claim& fault) {
  const Combination& better = inquiry.better();
  const Move move = better.move(0);
  const Square victim = fault.pieces.front().square;
  if (move.kind() == Move::kCastling || fault.kind != ClaimKind::kLeftEnPrise)
    return std::nullopt;
  if (move.to() == inquiry.played().move(1).from())
    return {{ClaimKind::kTakesAttacker, {move}, {better.NameVictim(0)}}};
  if (move.from() == victim) return {{ClaimKind::kMovesAway, {move}}};
  const bool stays = better.after(0).at(victim) == fault.pieces.front().piece;
  if (stays && AttacksSquare(better.after(0), move.to(), victim) &&
      !AttacksSquare(inquiry.start(), move.from(), victim) &&
      Count(Attackers(better.after(0), victim, inquiry.mover())) >=
          Count(Attackers(better.after(0), victim, ~inquiry.mover())) &&
      !better.Checks(0)) {
    return {{ClaimKind::kGuards, {move}, {better.Name(victim, 1)}}};
  }
  return std::nullopt;
}

// What the better move gets for a piece that is lost either way.
std::optional<Claim> Compensation(const Inquiry& inquiry) {
  const Combination& better = inquiry.better();
  const std::vector<int> captures =
      PliesWhere(better, inquiry.mover(), [&](int ply) {
        return better.Captures(ply) && !better.Recaptures(ply) &&
               kSeeValue[better.before(ply).Victim(better.move(ply))] >=
                   kSeeValue[TypeOf(inquiry.played().NameVictim(1).piece)];
      });
  if (captures.empty()) return std::nullopt;
  return {{ClaimKind::kTakesInReturn,
           better.First(captures.front() + 1),
           {better.NameVictim(captures.front())}}};
}

class MaterialJudge {
 public:
  // It looks at the first `plies` of each line.
  MaterialJudge(const Inquiry& inquiry, int plies)
      : inquiry_(inquiry),
        start_(inquiry.start()),
        mover_(inquiry.mover()),
        played_(start_, inquiry.played().First(plies)),
        better_(start_, inquiry.better().First(plies)),
        after_better_(SettledGain(start_, better_.moves(), mover_)),
        after_played_(SettledGain(start_, played_.moves(), mover_)) {}

  MaterialClaims Judge() {
    if (after_better_ - after_played_ < kPawnValue) return {};
    FindLoss();
    win_ = inquiry_.KeptHaul(start_, better_.moves(), mover_);
    if (win_ && win_->gain - after_played_ < kPawnValue) win_.reset();

    const int lost = loss_ ? loss_->gain : 0;
    const int missed = win_ ? win_->gain - taken_ : 0;
    if (!loss_ && !win_) return {};
    const bool mostly_lost =
        loss_ && (exchanges_ || lost >= std::min(missed, 2 * kPawnValue));
    Claims claims = mostly_lost ? LossClaims() : MissClaims();
    const int difference =
        (win_ ? win_->gain : std::min(after_better_, 0)) +
        (loss_ ? lost - taken_ : -std::max(after_played_, 0));
    // A pawn is not why a game was lost, but a piece is reason enough.
    constexpr int kLossExplainedPerUnit = 3;
    const int score_loss = inquiry_.better_score() - inquiry_.played_score();
    return {std::move(claims),
            std::max(difference, mostly_lost && taken_ ? lost : 0) >=
                std::clamp(score_loss / kLossExplainedPerUnit, kPawnValue,
                           2 * kPawnValue)};
  }

 private:
  // A capture is set against what it costs if the capturing piece is lost.
  // Otherwise the reply's gain is a story of its own.
  void FindLoss() {
    // A line that ends with the move leaves the recapture to be settled.
    const std::optional<int> retaken =
        played_.size() == 1 ? 1 : played_.CaptureOf(played_.move(0).to(), 0);
    exchanges_ = played_.Captures(0) && retaken && *retaken <= 5;
    if (exchanges_) {
      loss_ = inquiry_.KeptHaul(start_, played_.moves(), ~mover_);
      if (!loss_ && *retaken == 1) return;
    }
    if (!loss_) {
      loss_ = inquiry_.KeptHaul(played_.after(0),
                                std::span(played_.moves()).subspan(1), ~mover_);
      if (!loss_) return;
      loss_->moves.insert(loss_->moves.begin(), played_.move(0));
      // Without a tactic, the opponent only takes back late.
      if (exchanges_ &&
          FindMotifs(Combination(start_, loss_->moves), 1).empty()) {
        loss_.reset();
        return;
      }
      exchanges_ = false;
      taken_ = kSeeValue[start_.Victim(played_.move(0))];
    }
    if (loss_ && after_better_ + loss_->gain - taken_ < kPawnValue) {
      loss_.reset();
      taken_ = 0;
    }
  }

  Claims LossClaims() const {
    const bool quiet = !played_.Captures(0) && !played_.Captures(1);
    if (quiet && inquiry_.ReplyWinsAnyway(loss_->gain)) return {};
    const Combination line(start_, loss_->moves);
    const int at_once =
        played_.Captures(1) ? See(played_.after(0), played_.move(1)) : 0;
    const bool takes = 2 * at_once >= loss_->gain;
    const bool shared = takes && VictimFallsAnyway(inquiry_);
    if (shared) {
      if (Claims claims = MissingRecapture(inquiry_); !claims.empty())
        return claims;
    }
    // If the mover takes as much elsewhere, the loss is of something else.
    const bool countered =
        line.Captures(2) && !line.Recaptures(2) && 2 * loss_->gain <= at_once;
    const bool en_prise = takes && !shared && !exchanges_ && !countered;
    Claim fault = {ClaimKind::kWinsMaterial};
    if (exchanges_) {
      fault.kind = ClaimKind::kLosesExchanges;
    } else if (en_prise) {
      fault = EnPriseClaim(inquiry_);
    } else if (!shared && !countered && played_.size() > 1 &&
               !line.CaptureOf(played_.move(0).to(), 0) &&
               inquiry_.ReplyWasThreatened(loss_->gain)) {
      fault.kind = ClaimKind::kThreatIgnored;
    }
    if (fault.kind == ClaimKind::kWinsMaterial && taken_ >= loss_->gain)
      fault.kind = ClaimKind::kWinsBack;
    fault.line = loss_->moves;
    fault.prize = loss_->prize;
    Claims claims = {fault};
    AddMeans(inquiry_, line, 1, claims);

    const std::optional<Haul> lesser =
        FindHaul(start_, better_.moves(), ~mover_);
    // A pawn's difference at the end of a long line is an accident.
    const int saving = lesser && lesser->moves.size() > 4 ? 2 * kPawnValue : 1;
    if (lesser && lesser->gain + saving <= loss_->gain) {
      claims.push_back(
          {ClaimKind::kLosesLess, lesser->moves, {}, lesser->prize});
    } else if (win_ && win_->gain > kSeeValue[start_.Victim(played_.move(0))]) {
      claims.push_back({ClaimKind::kWinsInstead, win_->moves, {}, win_->prize});
    } else if (shared || lesser) {
      const auto in_return = lesser ? std::nullopt : Compensation(inquiry_);
      if (!in_return) return {};
      claims.push_back(*in_return);
    } else if (en_prise) {
      if (const auto rescue = Rescue(inquiry_, fault))
        claims.push_back(*rescue);
    }
    return claims;
  }

  // Whether the played line also takes the man that the win takes first.
  bool TakesTheSame() const {
    const std::vector<int> captures = PliesWhere(
        better_, mover_, [&](int ply) { return better_.Captures(ply); });
    if (captures.empty()) return false;
    const Move capture = better_.move(captures.front());
    if (captures.front() == 0) return Plays(played_, 0, capture);
    return Contains(start_.pieces(~mover_, kPawn), capture.to()) &&
           played_.CaptureOf(capture.to(), -1);
  }

  Claims MissClaims() const {
    if (Claims claims = InBetweenMove(inquiry_); !claims.empty()) return claims;
    // A pawn that is taken in both lines is not missed.
    if (win_->gain <= kPawnValue && TakesTheSame()) return {};
    Claims claims = {{ClaimKind::kWinsMaterial, win_->moves, {}, win_->prize}};
    AddMeans(inquiry_, Combination(start_, win_->moves), 0, claims);
    if (const auto lesser = FindHaul(start_, played_.moves(), mover_)) {
      // If it takes long to win less, the line may as well win the same.
      if (lesser->gain >= win_->gain ||
          (lesser->moves.size() > 3 && win_->moves.size() > 2))
        return {};
      if (played_.Captures(0)) {
        claims.push_back(
            {ClaimKind::kWinsLess, lesser->moves, {}, lesser->prize});
      }
    }
    return claims;
  }

  const Inquiry& inquiry_;
  const Position& start_;
  const Color mover_;
  const Combination played_;
  const Combination better_;
  // The mover's gain by the end of each line.
  const int after_better_;
  const int after_played_;

  std::optional<Haul> loss_;
  bool exchanges_ = false;  // Whether `loss_` is net of the played capture.
  int taken_ = 0;           // By that capture, if it is not.
  std::optional<Haul> win_;
};

}  // namespace

MaterialClaims TacticalClaims(const Inquiry& inquiry) {
  // The far end of a line can hide a plain loss behind an unrelated gain.
  constexpr int kNearPlies = 6;
  MaterialClaims found = MaterialJudge(inquiry, kMaxPly).Judge();
  return found.claims.empty() ? MaterialJudge(inquiry, kNearPlies).Judge()
                              : found;
}

Claims InBetweenMove(const Inquiry& inquiry) {
  const Combination& better = inquiry.better();
  const Combination& played = inquiry.played();
  const Square square = played.move(0).to();
  if (!played.Captures(0) || !better.Captures(2) ||
      better.move(2).to() != square || better.move(0).to() == square ||
      better.move(1).to() == square ||
      See(inquiry.start(), better.move(0)) < 0 ||
      !(better.Captures(0) || better.Checks(0))) {
    return {};
  }
  if (better.Captures(0) && See(inquiry.start(), better.move(0)) > 0) {
    return {{ClaimKind::kInBetweenCapture,
             better.First(3),
             {better.NameVictim(0)}}};
  }
  return {{ClaimKind::kInBetweenMove, better.First(3)}};
}

Claims UnsoundSacrifice(const Inquiry& inquiry) {
  constexpr int kLeastOffer = 2 * kPawnValue;
  constexpr int kPliesToWinItBack = 4;
  const Position& start = inquiry.start();
  const Combination& played = inquiry.played();
  const auto gain = [&](const Combination& line) {
    return SettledGain(start, line.First(kPliesToWinItBack), inquiry.mover());
  };
  if (!played.Captures(1) || played.move(1).to() != played.move(0).to() ||
      See(start, played.move(0)) > -kLeastOffer || gain(played) >= 0 ||
      gain(inquiry.better()) < 0) {
    return {};
  }
  const std::optional<Haul> haul =
      FindHaul(start, played.First(2), ~inquiry.mover());
  if (!haul) return {};
  return {{ClaimKind::kUnsoundSacrifice, haul->moves, {}, haul->prize}};
}

Claims PieceNotTaken(const Inquiry& inquiry) {
  const Position& start = inquiry.start();
  const Combination& better = inquiry.better();
  const Combination& played = inquiry.played();
  const Move move = better.move(0);
  if (!better.Captures(0) || better.Recaptures(1) ||
      See(start, move) - std::max(See(start, played.move(0)), 0) <
          2 * kPawnValue ||
      played.CaptureOf(move.to(), -1)) {
    return {};
  }
  return {{ClaimKind::kCapture, better.First(3), {better.NameVictim(0)}}};
}

Claims MissingRecapture(const Inquiry& inquiry) {
  const Combination& better = inquiry.better();
  const Combination& played = inquiry.played();
  if (!played.Captures(1) || played.Recaptures(1) ||
      better.move(1) != played.move(1) || !better.Recaptures(2) ||
      Attackers(played.after(1), played.move(1).to(), inquiry.mover())) {
    return {};
  }
  return {{ClaimKind::kNoRecapture, played.First(2), {played.NameVictim(1)}},
          {ClaimKind::kTakesBack, better.First(3)}};
}

}  // namespace basil
