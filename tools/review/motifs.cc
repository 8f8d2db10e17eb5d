#include "tools/review/motifs.h"

#include <algorithm>
#include <optional>

#include "absl/strings/str_cat.h"
#include "engine/board/movegen.h"
#include "engine/board/see.h"
#include "engine/notation/move_text.h"
#include "tools/review/reason.h"

namespace basil {
namespace {

using Words = std::optional<std::string>;

// A threat that is carried out later than this won by some other means.
constexpr int kPliesToProfit = 4;
// A reader cannot follow a line further than this from the diagram.
constexpr int kLastPlyNamed = 4;

int ValueOn(const Position& position, Square square) {
  const PieceType type = TypeOf(position.at(square));
  return type == kKing ? 10 * kSeeValue[kQueen] : kSeeValue[type];
}

Bitboard Attackers(const Position& position, Square square, Color color) {
  return position.AttackersOf(square, position.occupied()) &
         position.pieces(color);
}

Bitboard Defenders(const Position& position, Square square) {
  return Attackers(position, square, ColorOf(position.at(square)));
}

bool AttacksSquare(const Position& position, Square from, Square target) {
  return Contains(position.AttackersOf(target, position.occupied()), from);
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

  std::vector<std::string> FindAll() const {
    std::vector<std::string> found;
    if (line_.move(ply_).kind() == Move::kCastling) return found;
    for (const Words& words :
         {Discovery(), Fork(), Skewer(), Pin() ? Pin() : PinnedDefender()}) {
      if (words) found.push_back(*words);
    }
    // These explain a move only where nothing plainer does.
    for (const Words& words :
         {RemovedDefender(), DivertedDefender(), TrappedPiece()}) {
      if (words && found.empty() && !TakesAPiece(line_, ply_))
        found.push_back(*words);
    }
    return found;
  }

 private:
  Bitboard enemies() const { return after_.pieces(~us_); }
  Bitboard enemy_pieces() const { return after_.non_pawn_pieces(~us_); }
  Square enemy_king() const { return after_.king(~us_); }
  Move reply() const { return line_.move(ply_ + 1); }
  Move follow_up() const { return line_.move(ply_ + 2); }
  std::string Name(Square square) const { return PieceOn(after_, square); }

  bool IsWon(Square square) const {
    const std::optional<int> capture = line_.CaptureOf(square, ply_);
    return capture && *capture <= ply_ + kPliesToProfit;
  }
  // The piece that moved is only being traded or sacrificed.
  bool IsTakenCheaply() const {
    return reply() && reply().to() == to_ && See(after_, reply()) >= 0;
  }

  bool CanTradeOff(Square victim, Square attacker) const {
    return AttacksSquare(after_, victim, attacker) &&
           ValueOn(after_, victim) <= ValueOn(after_, attacker);
  }

  Words Fork() const {
    if (IsTakenCheaply()) return std::nullopt;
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
    std::vector<std::string> names(targets.size());
    std::ranges::transform(targets, names.begin(),
                           [&](Square s) { return Name(s); });
    return "forks " + ListInWords(names);
  }

  // The piece in front steps aside, and the one behind it is taken.
  Words Skewer() const {
    if (!line_.Captures(ply_ + 2) || follow_up().from() != to_)
      return std::nullopt;
    const Square front = reply().from();
    const Square back = follow_up().to();
    if (Behind(after_, to_, front) != back || reply().to() == back)
      return std::nullopt;
    const bool pin = ValueOn(after_, front) < ValueOn(after_, back);
    return absl::StrCat(pin ? "pins " : "skewers ", Name(front),
                        pin ? " to " : " and ", Name(back));
  }

  // A piece cannot leave the line, and is won there.
  Words Pin() const {
    if (IsTakenCheaply()) return std::nullopt;
    for (const Square pinned : Squares(enemy_pieces())) {
      if (!IsWon(pinned) || !AttacksSquare(after_, to_, pinned)) continue;
      for (const Square pinner : Squares(Attackers(after_, pinned, us_))) {
        const std::optional<Square> back = Behind(after_, pinner, pinned);
        if (!back || !Holds(pinner, pinned, *back) ||
            CanTradeOff(pinned, pinner))
          continue;
        const std::string anchor =
            *back == enemy_king() ? "the king" : Name(*back);
        return pinner == to_
                   ? absl::StrCat("pins ", Name(pinned), " to ", anchor)
                   : absl::StrCat("attacks ", Name(pinned),
                                  ", which is pinned to ", anchor);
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
  Words PinnedDefender() const {
    for (const Square guard :
         Squares(Attackers(after_, to_, ~us_) & after_.pinned())) {
      if (Contains(LineThrough(enemy_king(), guard), to_) ||
          !Threatens(after_, guard, to_) || IsTakenCheaply()) {
        continue;
      }
      return absl::StrCat("uses the pin of ", Name(guard), " to the king");
    }
    return std::nullopt;
  }

  Words Discovery() const {
    for (const Square slider : Squares(Attackers(before_, from_, us_))) {
      const std::optional<Square> target = Behind(before_, slider, from_);
      if (!target || !Contains(enemies() & ~after_.pieces(kPawn), *target) ||
          !AttacksSquare(after_, slider, *target)) {
        continue;
      }
      if (*target == enemy_king()) {
        return absl::StrCat("gives a discovered check from ", Name(slider));
      }
      const Move capture =
          line_.move(line_.CaptureOf(*target, ply_).value_or(ply_));
      const bool taken =
          IsWon(*target) && capture.from() == slider && capture.to() == *target;
      // Or the target flees, and the piece that moved takes something.
      const bool gains_time =
          reply() && reply().from() == *target && reply().to() != to_ &&
          Contains(enemy_pieces(), *target) &&
          Threatens(after_, slider, *target) && line_.Captures(ply_ + 2) &&
          follow_up().from() == to_;
      if (taken || gains_time) {
        return absl::StrCat("opens a discovered attack by ", Name(slider),
                            " on ", Name(*target));
      }
    }
    return std::nullopt;
  }

  // The square on which the next move takes a piece that has stood still.
  std::optional<Square> Prize() const {
    if (!line_.Captures(ply_ + 2)) return std::nullopt;
    const Square square = follow_up().to();
    if (!Contains(enemies(), square) || reply().to() == square)
      return std::nullopt;
    return square;
  }

  Words RemovedDefender() const {
    const std::optional<Square> prize = Prize();
    if (!prize || !Contains(Defenders(before_, *prize), to_))
      return std::nullopt;
    return absl::StrCat("removes ", PieceOn(before_, to_), ", the defender of ",
                        Name(*prize));
  }

  Words DivertedDefender() const {
    const std::optional<Square> prize = Prize();
    if (!prize) return std::nullopt;
    const Square guard = reply().from();
    const bool forced = reply().to() == to_ || after_.InCheck() ||
                        Threatens(after_, to_, guard);
    if (!forced || !Contains(Defenders(after_, *prize), guard) ||
        Contains(Defenders(line_.after(ply_ + 1), *prize), reply().to())) {
      return std::nullopt;
    }
    if (line_.Captures(ply_) && reply().to() == to_) {
      return absl::StrCat("shows that ", Name(guard),
                          " is overloaded, as it also defends ", Name(*prize));
    }
    return absl::StrCat("deflects ", Name(guard), " from the defence of ",
                        Name(*prize));
  }

  Words TrappedPiece() const {
    if (after_.InCheck() || IsTakenCheaply()) return std::nullopt;
    const MoveList replies = LegalMoves(after_);
    for (const Square piece : Squares(enemy_pieces() & ~after_.pinned())) {
      const auto threatens = [&](Square from) {
        return Threatens(after_, from, piece);
      };
      bool attacked = false;
      for (const Square from : Squares(Attackers(after_, piece, us_)))
        attacked |= threatens(from);
      if (attacked && IsWon(piece) &&
          std::ranges::none_of(replies, [&](Move move) {
            return move.from() == piece && SeeAtLeast(after_, move, 0);
          })) {
        return absl::StrCat("traps ", Name(piece));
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

std::vector<Motif> FindMotifs(const Combination& line) {
  std::vector<Motif> motifs;
  for (int ply = 0; ply < line.size() && ply <= kLastPlyNamed; ply += 2) {
    // What only collects an earlier tactic's prize is no new one.
    if (!motifs.empty() && TakesAPiece(line, ply)) break;
    for (std::string& words : MotifFinder(line, ply).FindAll())
      motifs.push_back({ply, std::move(words)});
  }
  return motifs;
}

bool IsBackRankMate(const Position& position) {
  const Color mated = position.turn();
  const Square king = position.king(mated);
  const Bitboard back_rank = RankMask(mated, 0);
  const Bitboard exits = KingAttacks(king) & ~back_rank;
  return CountLegalMoves(position) == 0 && Contains(back_rank, king) &&
         (position.checkers() & back_rank) &&
         2 * Count(exits & position.pieces(mated)) > Count(exits);
}

}  // namespace basil
