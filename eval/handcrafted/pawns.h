// Terms that depend on the pawns and kings alone, and so can be cached.

#pragma once

#include <algorithm>

#include "eval/handcrafted/terms.h"

namespace basil {

// For the square tables, which assume a king on the kingside.
inline int SquareIndex(const Position& position, Color us, Square square) {
  return DiagramIndex(us, square) ^ (FileOf(position.king(us)) < 4 ? 7 : 0);
}

template <Color kUs>
Bitboard PassedPawns(const Position& position) {
  const Bitboard ours = position.pieces(kUs, kPawn);
  const Bitboard opposed = Ahead(~kUs, position.pieces(~kUs, kPawn));
  return ours & ~(opposed | Beside(opposed) | Ahead(~kUs, ours));
}

template <Color kUs, typename Sink>
void AddPassedPawn(const Position& position, Square pawn, bool connected,
                   Sink& sink) {
  const int rank = RelativeRank(kUs, pawn);
  const Square stop = pawn + Forward(kUs);
  sink.AddAt(kUs, "passed_pawn", rank);
  sink.AddAt(kUs, "passer_connected", rank, connected);
  sink.AddAt(kUs, "passer_file", EdgeDistance(FileOf(pawn)));
  sink.AddAt(kUs, "passer_own_king", rank, Distance(position.king(kUs), stop));
  sink.AddAt(kUs, "passer_enemy_king", rank,
             Distance(position.king(~kUs), stop));
}

template <Color kUs, typename Sink>
void AddPawn(const Position& position, Square pawn, bool passed, Sink& sink) {
  const Bitboard ours = position.pieces(kUs, kPawn);
  const Bitboard theirs = position.pieces(~kUs, kPawn);
  const int rank = RelativeRank(kUs, pawn);
  const int file = EdgeDistance(FileOf(pawn));
  const Square stop = pawn + Forward(kUs);
  const Bitboard ahead = Ahead(kUs, Bit(pawn));

  const Bitboard neighbours = ours & Beside(FileMask(FileOf(pawn)));
  const int defenders = Count(ours & PawnAttacks(~kUs, pawn));
  const int abreast = Count(neighbours & RankMask(RankOf(pawn)));
  const Bitboard attackers = theirs & PawnAttacks(kUs, pawn);
  const Bitboard sentries = theirs & PawnAttacks(kUs, stop);
  const bool half_open = !(theirs & ahead);
  const bool doubled = ours & ahead;
  const bool left_behind = neighbours && !(neighbours & ~Beside(ahead));

  sink.AddAt(kUs, "material", kPawn);
  sink.AddAt(kUs, "pawn_square", SquareIndex(position, kUs, pawn));
  sink.AddAt(kUs, "doubled_pawn", file, doubled);
  sink.AddAt(kUs, "isolated_pawn", 4 * half_open + file, !neighbours);
  sink.AddAt(kUs, "backward_pawn", half_open,
             left_behind && (sentries || Contains(theirs, stop)));
  sink.AddAt(kUs, "phalanx_pawn", rank, abreast > 0);
  sink.AddAt(kUs, "defended_pawn", rank, defenders);

  if (passed) {
    AddPassedPawn<kUs>(position, pawn, defenders + abreast > 0, sink);
  } else if (half_open && !doubled) {
    sink.AddAt(kUs, "candidate_pawn", rank,
               (theirs & Beside(ahead)) == (attackers | sentries) &&
                   defenders >= Count(attackers) && abreast >= Count(sentries));
  }
}

template <Color kUs, typename Sink>
void AddShelter(const Position& position, Sink& sink) {
  const Square king = position.king(kUs);
  const Bitboard behind = Ahead(~kUs, RankMask(RankOf(king)));
  const auto nearest_rank = [&](Color owner, int file) {
    const Bitboard pawns =
        position.pieces(owner, kPawn) & FileMask(file) & ~behind;
    return pawns ? RelativeRank(kUs, Rearmost(kUs, pawns)) : 0;
  };

  const int centre = std::clamp(FileOf(king), 1, 6);
  for (int file = centre - 1; file <= centre + 1; ++file) {
    const int shield = nearest_rank(kUs, file);
    const int storm = nearest_rank(~kUs, file);
    sink.AddAt(kUs, "pawn_shield", 8 * EdgeDistance(file) + shield);
    if (shield > 0 && storm == shield + 1) {
      sink.AddAt(kUs, "blocked_storm", storm);
    } else {
      sink.AddAt(kUs, "pawn_storm", 8 * EdgeDistance(file) + storm);
    }
  }
}

// 0 if there is no pawn.
inline int StepsToNearestPawn(const Position& position, Color us) {
  const Bitboard pawns = position.pieces(kPawn);
  int steps = 0;
  for (Bitboard reach = position.pieces(us, kKing); pawns && !(reach & pawns);
       reach |= AllKingAttacks(reach)) {
    ++steps;
  }
  return steps;
}

// Returns the side's passed pawns.
template <Color kUs, typename Sink>
BASIL_PROFILED Bitboard AddPawnTerms(const Position& position, Sink& sink) {
  const Bitboard passed = PassedPawns<kUs>(position);
  for (const Square pawn : Squares(position.pieces(kUs, kPawn))) {
    AddPawn<kUs>(position, pawn, Contains(passed, pawn), sink);
  }
  AddShelter<kUs>(position, sink);
  sink.AddAt(kUs, "king_square", DiagramIndex(kUs, position.king(kUs)));
  sink.Add(kUs, "king_pawn_distance", StepsToNearestPawn(position, kUs));
  return passed;
}

}  // namespace basil
