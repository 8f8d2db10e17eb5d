#include "tools/review/motifs.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/board/movegen.h"
#include "engine/board/see.h"
#include "tools/review/material.h"

namespace basil {
namespace {

using Motif = std::optional<Claim>;

// A threat that is carried out later than this won by some other means.
constexpr int kPliesToProfit = 4;
// A reader cannot follow a line further than this from the diagram.
constexpr int kLastPlyNamed = 4;

int ValueOn(const Position& position, Square square) {
  const PieceType type = TypeOf(position.at(square));
  return type == kKing ? 10 * kSeeValue[kQueen] : kSeeValue[type];
}

Bitboard Defenders(const Position& position, Square square) {
  return Attackers(position, square, ColorOf(position.at(square)));
}

// Whether taking `target` with the piece on `from` would win material at once.
bool Threatens(const Position& position, Square from, Square target) {
  return AttacksSquare(position, from, target) &&
         (ValueOn(position, target) > ValueOn(position, from) ||
          !Defenders(position, target));
}

// The piece that `slider` would attack if the one on `front` were gone.
std::optional<Square> Behind(const Position& position, Square slider,
                             Square front) {
  const PieceType type = TypeOf(position.at(slider));
  if (type < kBishop || type > kQueen) return std::nullopt;
  const Bitboard occupied = position.occupied();
  const Bitboard revealed = Attacks(type, slider, occupied ^ Bit(front)) &
                            ~Attacks(type, slider, occupied) & occupied;
  if (!revealed) return std::nullopt;
  return Lowest(revealed);
}

bool TakesAPiece(const Combination& line, int ply) {
  return See(line.before(ply), line.move(ply)) >= 2 * kSeeValue[kPawn];
}

// Looks at one move of the winning side.
class MotifFinder {
 public:
  MotifFinder(const Combination& line, int ply)
      : line_(line),
        ply_(ply),
        from_(line.move(ply).from()),
        to_(line.move(ply).to()),
        before_(line.before(ply)),
        after_(line.after(ply)),
        us_(before_.turn()) {}

  Claims FindAll() const {
    Claims found;
    if (line_.move(ply_).kind() == Move::kCastling) return found;
    // A capture that wins all there is to win needs no tactic, unless a pin
    // makes it possible.
    if (TakesAPiece(line_, ply_) &&
        See(before_, line_.move(ply_)) >=
            SettledGain(before_, std::span(line_.moves()).subspan(ply_), us_)) {
      if (const Motif motif = PinnedDefender()) found.push_back(*motif);
      return found;
    }
    for (const Motif& motif :
         {Discovery(), Fork(), Skewer(), Pin() ? Pin() : PinnedDefender()}) {
      if (motif) found.push_back(*motif);
    }
    // These explain a move only where nothing plainer does.
    for (const Motif& motif :
         {RemovedDefender(), DivertedDefender(), TrappedPiece()}) {
      if (motif && found.empty() && !TakesAPiece(line_, ply_))
        found.push_back(*motif);
    }
    return found;
  }

 private:
  Bitboard enemies() const { return after_.pieces(~us_); }
  Bitboard enemy_pieces() const { return after_.non_pawn_pieces(~us_); }
  Square enemy_king() const { return after_.king(~us_); }
  Move reply() const { return line_.move(ply_ + 1); }
  Move follow_up() const { return line_.move(ply_ + 2); }

  // About the pieces on `squares` once the move is made.
  Claim Say(ClaimKind kind, const std::vector<Square>& squares) const {
    Claim claim = {kind, line_.First(ply_ + 1)};
    for (const Square square : squares)
      claim.pieces.push_back(line_.Name(square, ply_ + 1));
    return claim;
  }

  bool IsWon(Square square) const {
    const std::optional<int> capture = line_.CaptureOf(square, ply_);
    return capture && *capture <= ply_ + kPliesToProfit;
  }
  // Whether the next move wins what it takes, and does not just take back.
  bool FollowUpWins() const {
    return line_.Captures(ply_ + 2) && follow_up().to() != reply().to() &&
           See(line_.before(ply_ + 2), follow_up()) > 0;
  }
  // The piece that moved is only being traded or sacrificed.
  bool IsTakenCheaply() const {
    return reply() && reply().to() == to_ && See(after_, reply()) >= 0;
  }

  bool CanTradeOff(Square victim, Square attacker) const {
    return AttacksSquare(after_, victim, attacker) &&
           ValueOn(after_, victim) <= ValueOn(after_, attacker);
  }

  Motif Fork() const {
    // Behind a discovered check, one target is enough.
    if (IsTakenCheaply() || (after_.checkers() & ~Bit(to_)))
      return std::nullopt;
    std::vector<Square> targets;
    for (const Square square : Squares(enemies() & ~after_.pieces(kPawn))) {
      if (Threatens(after_, to_, square) && !CanTradeOff(square, to_))
        targets.push_back(square);
    }
    const bool forces_a_sacrifice = reply() && reply().to() == to_;
    const bool wins =
        std::ranges::any_of(targets, [&](Square s) { return IsWon(s); });
    if (targets.size() < 2 || !(wins || forces_a_sacrifice))
      return std::nullopt;
    std::ranges::stable_sort(targets, std::greater(),
                             [&](Square s) { return ValueOn(after_, s); });
    return Say(ClaimKind::kFork, targets);
  }

  // The piece in front steps aside, and the one behind it is taken.
  Motif Skewer() const {
    if (!FollowUpWins() || follow_up().from() != to_) return std::nullopt;
    const Square front = reply().from();
    const Square back = follow_up().to();
    if (Behind(after_, to_, front) != back) return std::nullopt;
    const bool pin = ValueOn(after_, front) < ValueOn(after_, back);
    return Say(pin ? ClaimKind::kPin : ClaimKind::kSkewer, {front, back});
  }

  // A piece cannot leave the line, and is won there.
  Motif Pin() const {
    if (IsTakenCheaply()) return std::nullopt;
    for (const Square pinned : Squares(enemy_pieces())) {
      if (!IsWon(pinned) || !AttacksSquare(after_, to_, pinned)) continue;
      for (const Square pinner : Squares(Attackers(after_, pinned, us_))) {
        const std::optional<Square> back = Behind(after_, pinner, pinned);
        if (!back || !Holds(pinner, pinned, *back) ||
            CanTradeOff(pinned, pinner))
          continue;
        return Say(pinner == to_ ? ClaimKind::kPin : ClaimKind::kAttacksPinned,
                   {pinned, *back});
      }
    }
    return std::nullopt;
  }

  bool Holds(Square pinner, Square pinned, Square back) const {
    if (back == enemy_king()) return true;
    const Square taken_on = line_.move(*line_.CaptureOf(pinned, ply_)).to();
    return Contains(enemies(), back) && taken_on == pinned &&
           !after_.InCheck() &&
           ValueOn(after_, back) > ValueOn(after_, pinned) &&
           ValueOn(after_, back) > ValueOn(after_, pinner);
  }

  // The piece that should take the one that moved may not.
  Motif PinnedDefender() const {
    for (const Square guard :
         Squares(Attackers(after_, to_, ~us_) & after_.pinned())) {
      if (Contains(LineThrough(enemy_king(), guard), to_) ||
          !Threatens(after_, guard, to_) || IsTakenCheaply()) {
        continue;
      }
      return Say(ClaimKind::kPinnedDefender, {guard, enemy_king()});
    }
    return std::nullopt;
  }

  Motif Discovery() const {
    for (const Square slider : Squares(Attackers(before_, from_, us_))) {
      const std::optional<Square> target = Behind(before_, slider, from_);
      if (!target || !Contains(enemies() & ~after_.pieces(kPawn), *target) ||
          !AttacksSquare(after_, slider, *target)) {
        continue;
      }
      if (*target == enemy_king()) {
        return Say(ClaimKind::kDiscoveredCheck, {slider});
      }
      const Move capture =
          line_.move(line_.CaptureOf(*target, ply_).value_or(ply_));
      const bool taken =
          IsWon(*target) && capture.from() == slider && capture.to() == *target;
      // Or the target flees, and the piece that moved takes something.
      const bool gains_time = reply() && reply().from() == *target &&
                              reply().to() != to_ &&
                              Contains(enemy_pieces(), *target) &&
                              Threatens(after_, slider, *target) &&
                              FollowUpWins() && follow_up().from() == to_;
      if (taken || gains_time) {
        return Say(ClaimKind::kDiscoveredAttack, {slider, *target});
      }
    }
    return std::nullopt;
  }

  // The square on which the next move takes a piece that has stood still.
  std::optional<Square> NextVictim() const {
    if (!FollowUpWins()) return std::nullopt;
    const Square square = follow_up().to();
    if (!Contains(enemies(), square)) return std::nullopt;
    return square;
  }

  Motif RemovedDefender() const {
    const std::optional<Square> prize = NextVictim();
    if (!prize || !Contains(Defenders(before_, *prize), to_))
      return std::nullopt;
    Claim claim = Say(ClaimKind::kRemovesDefender, {*prize});
    claim.pieces.insert(claim.pieces.begin(), line_.Name(to_, ply_));
    return claim;
  }

  Motif DivertedDefender() const {
    const std::optional<Square> prize = NextVictim();
    if (!prize) return std::nullopt;
    const Square guard = reply().from();
    const bool forced = reply().to() == to_ || after_.InCheck() ||
                        Threatens(after_, to_, guard);
    if (!forced || !Contains(Defenders(after_, *prize), guard) ||
        Contains(Defenders(line_.after(ply_ + 1), *prize), reply().to())) {
      return std::nullopt;
    }
    if (line_.Captures(ply_) && reply().to() == to_) {
      return Say(ClaimKind::kOverloads, {guard, *prize});
    }
    return Say(ClaimKind::kDeflects, {guard, *prize});
  }

  Motif TrappedPiece() const {
    if (after_.InCheck() || IsTakenCheaply()) return std::nullopt;
    const MoveList replies = LegalMoves(after_);
    for (const Square piece : Squares(enemy_pieces() & ~after_.pinned())) {
      const auto threatens = [&](Square from) {
        return Threatens(after_, from, piece);
      };
      bool attacked = false;
      for (const Square from : Squares(Attackers(after_, piece, us_)))
        attacked |= threatens(from);
      const bool hems_in =
          AttacksSquare(after_, to_, piece) ||
          std::ranges::any_of(replies, [&](Move move) {
            return move.from() == piece &&
                   (move.to() == to_ || AttacksSquare(after_, to_, move.to()));
          });
      if (attacked && hems_in && IsWon(piece) &&
          std::ranges::none_of(replies, [&](Move move) {
            return move.from() == piece && SeeAtLeast(after_, move, 0);
          })) {
        return Say(ClaimKind::kTraps, {piece});
      }
    }
    return std::nullopt;
  }

  const Combination& line_;
  const int ply_;
  const Square from_;
  const Square to_;
  const Position& before_;
  const Position& after_;
  const Color us_;
};

}  // namespace

Claims FindMotifs(const Combination& line, int first) {
  for (int ply = first; ply < line.size() && ply <= first + kLastPlyNamed;
       ply += 2) {
    if (Claims motifs = MotifFinder(line, ply).FindAll(); !motifs.empty())
      return motifs;
  }
  return {};
}

bool IsBackRankMate(const Position& position) {
  const Color mated = position.turn();
  const Square king = position.king(mated);
  const Bitboard back_rank = RankMask(mated, 0);
  const Bitboard exits = KingAttacks(king) & ~back_rank;
  return CountLegalMoves(position) == 0 && Contains(back_rank, king) &&
         (position.checkers() & back_rank) &&
         !(position.checkers() & position.pieces(kQueen) & KingAttacks(king)) &&
         2 * Count(exits & position.pieces(mated)) > Count(exits);
}

}  // namespace basil
