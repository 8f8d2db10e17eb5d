#include "eval/nnue/relations.h"

#include "engine/base/check.h"

namespace basil {
namespace {

// What one side attacks or defends.
struct Coverage {
  [[gnu::always_inline]] Coverage(const PieceSets& board, Color us) {
    const Bitboard pawns = board.pieces(us, kPawn);
    by[kPawn] = any = AllPawnAttacks(us, pawns);
    twice = DoublePawnAttacks(us, pawns);
    Record(kKing, KingAttacks(board.king(us)));
#pragma GCC unroll 4
    for (const PieceType type : {kKnight, kBishop, kRook, kQueen}) {
      for (const Square from : Squares(board.pieces(us, type))) {
        Record(type, Attacks(type, from, board.occupied()));
      }
    }
  }

  void Record(PieceType type, Bitboard attacks) {
    by[type] |= attacks;
    twice |= any & attacks;
    any |= attacks;
  }

  std::array<Bitboard, 6> by = {};
  Bitboard any;
  Bitboard twice;
};

// The pieces of either colour that alone shield `king` from a slider of `us`.
Bitboard Blockers(const PieceSets& board, Color us, Square king) {
  const auto& types = board.types;
  const Bitboard snipers =
      (BishopReach(king) & (types[kBishop] | types[kQueen])) |
      (RookReach(king) & (types[kRook] | types[kQueen]));
  Bitboard blockers = 0;
  for (const Square sniper : Squares(snipers & board.colors[us])) {
    const Bitboard between = Between(king, sniper) & board.occupied();
    blockers |= HasSeveral(between) ? 0 : between;
  }
  return blockers;
}

// Writes one side's half of the inputs.
template <Color kUs>
class SideCounter {
 public:
  SideCounter(const PieceSets& board, const Coverage& ours,
              const Coverage& theirs, int16_t* inputs)
      : board_(board), ours_(ours), theirs_(theirs), inputs_(inputs) {}

  [[gnu::flatten]] void CountAll() {
    CountActivity();
    CountKingAttack();
    CountThreats();
    CountPassedPawns();
    CountPawnStructure();
    BASIL_DCHECK(written_ == kRelationInputs / 2);
  }

 private:
  Bitboard friends() const { return board_.colors[kUs]; }
  Bitboard enemies() const { return board_.colors[~kUs]; }
  Bitboard pawns() const { return board_.pieces(kUs, kPawn); }
  Bitboard enemy_pawns() const { return board_.pieces(~kUs, kPawn); }
  Bitboard safe() const { return ~friends() & ~theirs_.any; }

  // Sets of many squares get a smaller unit, so that all inputs vary about as
  // much and one learning rate suits them all.
  void AddFew(Bitboard set) { inputs_[written_++] = Count(set) * 256; }
  void AddMany(Bitboard set) { inputs_[written_++] = Count(set) * 64; }

  void CountActivity() {
    const Bitboard usable =
        ~(theirs_.by[kPawn] | pawns() | board_.pieces(kUs, kKing));
    for (const PieceType type : {kKnight, kBishop, kRook, kQueen}) {
      AddMany(ours_.by[type] & usable);
      AddMany(ours_.by[type] & safe());
    }
  }

  void CountKingAttack() {
    const Square king = board_.king(~kUs);
    const Bitboard zone = theirs_.by[kKing] | Bit(king);
    const Bitboard diagonals = BishopAttacks(king, board_.occupied());
    const Bitboard lines = RookAttacks(king, board_.occupied());
    const auto add_attacker = [&](PieceType type, Bitboard checking_squares) {
      const Bitboard checks = ours_.by[type] & checking_squares & ~friends();
      AddFew(ours_.by[type] & zone);
      AddFew(checks);
      AddFew(checks & safe());
    };
    add_attacker(kKnight, KnightAttacks(king));
    add_attacker(kBishop, diagonals);
    add_attacker(kRook, lines);
    add_attacker(kQueen, diagonals | lines);

    const Bitboard thinly_guarded =
        ~theirs_.twice & (~theirs_.any | theirs_.by[kKing]);
    AddFew(zone & ours_.any & thinly_guarded);
    AddFew(zone & ours_.twice);
    AddFew(zone & enemy_pawns());
    AddMany(zone & ~enemies() & ~ours_.any);
    AddMany((diagonals | lines) & ~enemies());
    const Bitboard blockers = Blockers(board_, kUs, king);
    AddFew(blockers & enemies());
    AddFew(blockers & friends());
  }

  void CountThreats() {
    const auto& types = board_.types;
    const Bitboard outnumbered =
        ours_.twice & ~theirs_.twice & ~theirs_.by[kPawn];
    for (const Bitboard kind : {types[kPawn], types[kKnight] | types[kBishop],
                                types[kRook], types[kQueen]}) {
      const Bitboard victims = kind & enemies();
      AddMany(victims);
      AddFew(victims & ours_.by[kPawn]);
      AddFew(victims & (ours_.by[kKnight] | ours_.by[kBishop]));
      AddFew(victims & ours_.by[kRook]);
      AddFew(victims & ours_.any & ~theirs_.any);
      AddFew(victims & outnumbered);
    }
    const Bitboard pieces = enemies() & ~types[kPawn] & ~types[kKing];
    const Bitboard pushes =
        Shift(pawns(), Forward(kUs)) & ~board_.occupied() & ~theirs_.by[kPawn];
    AddFew(enemies() & ours_.by[kQueen]);
    AddFew(pieces & AllPawnAttacks(kUs, pushes));
    AddFew(pieces & ~theirs_.any);
    AddFew(enemy_pawns() & ~theirs_.any);
  }

  void CountPassedPawns() {
    const Bitboard stopped = Ahead(~kUs, enemy_pawns());
    const Bitboard passed = pawns() & ~(stopped | Beside(stopped));
    const Bitboard unhindered = passed & ~Ahead(~kUs, enemies() | theirs_.any);
    AddFew(passed);
    AddFew(passed & ours_.any);
    AddFew(passed & (RankMask(kUs, 5) | RankMask(kUs, 6)));
    AddFew(unhindered);
  }

  void CountPawnStructure() {
    const Bitboard bishops = board_.pieces(kUs, kBishop);
    const Bitboard shades = (bishops & kDarkSquares ? kDarkSquares : 0) |
                            (bishops & ~kDarkSquares ? ~kDarkSquares : 0);
    AddFew(pawns() & Ahead(kUs, pawns()));
    AddMany(pawns() & Beside(pawns()));
    AddMany(pawns() & ours_.by[kPawn]);
    AddMany(pawns() & shades);
    AddFew(board_.pieces(kUs, kRook) & ~FilesOf(pawns()));
  }

  const PieceSets& board_;
  const Coverage& ours_;
  const Coverage& theirs_;
  int16_t* const inputs_;
  int written_ = 0;
};

}  // namespace

void CountRelations(const PieceSets& board, Color mover, int16_t* inputs) {
  const Coverage white(board, kWhite);
  const Coverage black(board, kBlack);
  const auto half = [&](Color color) {
    return inputs + (color == mover ? 0 : kRelationInputs / 2);
  };
  SideCounter<kWhite>(board, white, black, half(kWhite)).CountAll();
  SideCounter<kBlack>(board, black, white, half(kBlack)).CountAll();
}

}  // namespace basil
