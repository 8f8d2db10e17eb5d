#include "eval/nnue/relations.h"

namespace basil {
namespace {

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
    CountChecks();
    CountKingZone();
    CountPins();
    CountThreats();
    CountComingThreats();
    CountPassedPawns();
    CountStructure();
  }

 private:
  using enum relation::Index;

  Bitboard friends() const { return board_.colors[kUs]; }
  Bitboard enemies() const { return board_.colors[~kUs]; }
  Bitboard all(PieceType type) const { return board_.types[type]; }
  Bitboard minors() const { return all(kKnight) | all(kBishop); }
  Bitboard majors() const { return all(kRook) | all(kQueen); }
  Bitboard pawns() const { return friends() & all(kPawn); }
  Bitboard enemy_pawns() const { return enemies() & all(kPawn); }
  // Neither pawns nor the king.
  Bitboard enemy_pieces() const { return enemies() & (minors() | majors()); }
  Square enemy_king() const { return board_.king(~kUs); }
  Bitboard king_zone() const { return theirs_.by[kKing] | Bit(enemy_king()); }
  Bitboard flights() const {
    return theirs_.by[kKing] & ~enemies() & ~ours_.any;
  }
  Bitboard safe() const { return ~friends() & ~theirs_.any; }
  Bitboard Pushed(Bitboard set) const {
    return Shift(set, Forward(kUs)) & ~board_.occupied();
  }
  // Where a pawn would not simply be taken.
  Bitboard fit_for_pawns() const {
    return ~theirs_.any | (ours_.any & ~theirs_.by[kPawn]);
  }
  Bitboard bishops_shades() const {
    const Bitboard bishops = friends() & all(kBishop);
    return (bishops & kDarkSquares ? kDarkSquares : 0) |
           (bishops & ~kDarkSquares ? ~kDarkSquares : 0);
  }

  void Set(relation::Index index, int count) {
    inputs_[index] = static_cast<int16_t>(count * UnitOf(index));
  }
  void Tally(relation::Index index, Bitboard set) { Set(index, Count(set)); }

  void CountActivity() {
    const Bitboard usable =
        ~(theirs_.by[kPawn] | pawns() | board_.pieces(kUs, kKing));
    const Bitboard firmly_held =
        theirs_.by[kPawn] | (theirs_.twice & ~ours_.twice);
    Tally(kPawnCount, pawns());
    Tally(kPieceTotal, friends() & (minors() | majors()));
    Tally(kPawnMobility, Pushed(pawns()) & fit_for_pawns());
    Tally(kKnightMobility, ours_.by[kKnight] & safe());
    Tally(kBishopMobility, ours_.by[kBishop] & safe());
    Tally(kRookMobility, ours_.by[kRook] & usable);
    Tally(kQueenMobility, ours_.by[kQueen] & usable);
    Tally(kContestedSquares, ours_.any & theirs_.any & ~firmly_held);
  }

  void CountChecks() {
    const Square king = enemy_king();
    const Bitboard diagonals = BishopAttacks(king, board_.occupied());
    const Bitboard lines = RookAttacks(king, board_.occupied());
    // A lone king or queen cannot take a piece that is protected.
    const Bitboard outnumbered = ours_.twice & ~theirs_.twice & ~friends();
    const Bitboard contact = outnumbered & theirs_.by[kKing];
    const Bitboard sound =
        safe() | contact | (outnumbered & theirs_.by[kQueen]);
    const Bitboard knight = ours_.by[kKnight] & KnightAttacks(king) & sound;
    const Bitboard bishop = ours_.by[kBishop] & diagonals & sound;
    const Bitboard rook = ours_.by[kRook] & lines & sound;
    const Bitboard queen =
        ours_.by[kQueen] & (diagonals | lines) & (safe() | contact);
    Tally(kKnightChecks, knight);
    Tally(kBishopChecks, bishop);
    Tally(kRookChecks, rook);
    Tally(kQueenChecks, queen);
    Set(kAnyQueenCheck, queen != 0);
    Tally(kRookContactChecks, rook & contact);
    Tally(kQueenContactChecks, queen & contact);
    const Bitboard rank = RankMask(RankOf(king));
    Set(kCheckWithNoFlight,
        ((knight | bishop | rook | queen) != 0) & !flights());
    Set(kBackRankCheck, (((rook | queen) & rank) != 0) & !(flights() & ~rank));
  }

  void CountKingZone() {
    const Bitboard region = AllKingAttacks(king_zone());
    Tally(kFlights, flights());
    Tally(kShelteringPawns, king_zone() & enemy_pawns());
    Tally(kMajorAttacksBesideKing,
          king_zone() & (ours_.by[kRook] | ours_.by[kQueen]));
    Tally(kDoubleAttacksNearKing, region & ours_.twice);
    Tally(kDoubleGuardsNearKing, region & theirs_.twice);
    Tally(kKnightAttacksNearKing, region & ours_.by[kKnight]);
    Tally(kQueenSquaresNearKing, region & ours_.by[kQueen] & safe());
    Tally(kHolesNearKing,
          region & bishops_shades() & ~theirs_.by[kPawn] & ~enemy_pawns());
    Tally(kPawnsNearKing, region & pawns() & ~ours_.by[kPawn]);
    Set(kKingAdvance, RelativeRank(~kUs, enemy_king()));
  }

  void CountPins() {
    const Bitboard blockers = Blockers(board_, kUs, enemy_king());
    const Bitboard pinned = blockers & enemy_pieces();
    Tally(kPinnedPawns, blockers & enemy_pawns());
    Tally(kPinnedPieces, pinned);
    Tally(kPressedPins, pinned & (ours_.by[kPawn] | ours_.twice));
    Tally(kDiscoverers, blockers & friends() & ~all(kPawn));
  }

  void CountThreats() {
    const Bitboard by_minors = ours_.by[kKnight] | ours_.by[kBishop];
    const Bitboard hanging = enemies() & ours_.any & ~theirs_.any;
    const Bitboard guarded_once =
        enemies() & ours_.any & theirs_.any & ~theirs_.twice;
    const Bitboard outnumbered =
        ours_.twice & ~theirs_.twice & ~theirs_.by[kPawn];
    const Bitboard threatened =
        enemy_pieces() & (hanging | ours_.by[kPawn] | (majors() & by_minors) |
                          (all(kQueen) & ours_.by[kRook]));
    Tally(kThreatenedPieces, threatened);
    Set(kSeveralThreats, HasSeveral(threatened));
    Tally(kThreatenedQueens, threatened & all(kQueen));
    Tally(kHangingRooks, hanging & all(kRook));
    Tally(kHangingPawns, hanging & all(kPawn));
    Tally(kHangingToKing, hanging & ours_.by[kKing]);
    Tally(kOutnumberedPawns, outnumbered & enemy_pawns());
    Tally(kOutnumberedPieces, outnumbered & enemy_pieces());
    Tally(kGuardedOnce, guarded_once & ~theirs_.by[kPawn]);
    Tally(kGuardedByKing, guarded_once & theirs_.by[kKing]);
    Tally(kPawnsOnPawns, enemy_pawns() & ours_.by[kPawn]);
    Tally(kPawnsOnMinors, enemies() & minors() & ours_.by[kPawn]);
    Tally(kMinorsOnMinors, enemies() & minors() & by_minors);
    Tally(kRooksOnMinors, enemies() & minors() & ours_.by[kRook]);
    Tally(kLoosePawns, enemy_pawns() & ~theirs_.any);
    Tally(kLoosePieces, enemy_pieces() & ~theirs_.any);
  }

  void CountComingThreats() {
    Bitboard hits = 0;
    Bitboard forks = 0;
    for (const Square major : Squares(enemies() & majors())) {
      forks |= KnightAttacks(major) & (hits | KnightAttacks(enemy_king()));
      hits |= KnightAttacks(major);
    }
    Tally(kKnightForks, forks & ours_.by[kKnight] & safe());
    Tally(kKnightHits, hits & ours_.by[kKnight] & safe());
    const Bitboard steps = Pushed(pawns());
    const Bitboard pushes = steps | Pushed(steps & RankMask(kUs, 2));
    Tally(kPawnHits, pushes & fit_for_pawns() &
                         AllPawnAttacks(~kUs, enemies() & ~all(kPawn)));
  }

  void CountPassedPawns() {
    const Bitboard stopped = Ahead(~kUs, enemy_pawns());
    const Bitboard passed = pawns() & ~(stopped | Beside(stopped));
    const Bitboard advanced = passed & (RankMask(kUs, 5) | RankMask(kUs, 6));
    const Bitboard halfway = advanced | (passed & RankMask(kUs, 4));
    const Bitboard running = halfway | (passed & RankMask(kUs, 3));
    Tally(kPassers, passed);
    Tally(kFarPassers, advanced);
    Tally(kConnectedPassers, passed & Beside(FilesOf(passed)));
    Tally(kUnblockedPassers, running & ~Ahead(~kUs, enemies()));
    Tally(kFreePassers, halfway & ~Ahead(~kUs, enemies() | theirs_.any));
    Tally(kPassersHeldByKing, Shift(running, Forward(kUs)) & king_zone());
    Tally(kRooksBehindPassers, Ahead(~kUs, passed) & enemies() & all(kRook));
    Tally(kPromotions, Pushed(advanced) & RankMask(kUs, 7) & fit_for_pawns());
  }

  void CountStructure() {
    const Bitboard files = FilesOf(pawns()) & RankMask(0);
    const Bitboard blocked = Shift(board_.occupied(), Forward(~kUs));
    const Bitboard bishops = all(kBishop);
    Tally(kPawnIslands, files & ~Shift(files, kEast));
    Tally(kDoubledPawns, pawns() & Ahead(kUs, pawns()));
    Tally(kPawnsFixedOnShade, pawns() & blocked & bishops_shades());
    Tally(kRooksOnOpenFiles, friends() & all(kRook) & ~FilesOf(all(kPawn)));
    Set(kOppositeBishops, Count(bishops) == 2 &&
                              Count(bishops & friends()) == 1 &&
                              Count(bishops & kDarkSquares) == 1);
  }

  const PieceSets& board_;
  const Coverage& ours_;
  const Coverage& theirs_;
  int16_t* const inputs_;
};

}  // namespace

void CountRelations(const PieceSets& board, const AttackMaps& attacks,
                    Color mover, int16_t* inputs) {
  const auto& [white, black] = attacks;
  const auto half = [&](Color color) {
    return inputs + (color == mover ? 0 : kRelationsOfSide);
  };
  SideCounter<kWhite>(board, white, black, half(kWhite)).CountAll();
  SideCounter<kBlack>(board, black, white, half(kBlack)).CountAll();
}

}  // namespace basil
