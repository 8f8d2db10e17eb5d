#include "engine/board/attacks.h"

#include <algorithm>

namespace basil::internal {
namespace {

Bitboard Ray(Square from, Direction step) {
  Bitboard ray = 0;
  for (Bitboard next = Bit(from); (next = Shift(next, step));) ray |= next;
  return ray;
}

Bitboard KnightLeaps(Bitboard knight) {
  const Bitboard one_file = Beside(knight);
  const Bitboard two_files = Beside(one_file) & ~knight;
  return one_file << 16 | one_file >> 16 | two_files << 8 | two_files >> 8;
}

Slider MakeSlider(PieceType type, Square from) {
  const Bitboard edges =
      ((RankMask(0) | RankMask(7)) & ~RankMask(RankOf(from))) |
      ((FileMask(0) | FileMask(7)) & ~FileMask(FileOf(from)));
  const Bitboard reach = ComputeSliderAttacks(type, from, 0);
  return {
      .reach = reach, .blockers = reach & ~edges, .packed_attacks = nullptr};
}

}  // namespace

AttackTables::AttackTables() {
  for (const Square from : Squares(kAllSquares)) {
    for (const Color c : kColors) pawn[c][from] = AllPawnAttacks(c, Bit(from));
    knight[from] = KnightLeaps(Bit(from));
    king[from] = AllKingAttacks(Bit(from));
    lines[from] = {{{Ray(from, kSouthWest), Ray(from, kNorthEast)},
                    {Ray(from, kSouthEast), Ray(from, kNorthWest)},
                    {Ray(from, kWest), Ray(from, kEast)},
                    {Ray(from, kSouth), Ray(from, kNorth)}}};
    bishop[from] = MakeSlider(kBishop, from);
    rook[from] = MakeSlider(kRook, from);

    for (const Square to : Squares(kAllSquares)) {
      distance[from][to] =
          std::max(FileDistance(from, to), RankDistance(from, to));
    }
    for (const SplitLine line : lines[from]) {
      for (const Square to : Squares(line.upper)) {
        between[from][to] = between[to][from] = line.upper & (Bit(to) - 1);
        through[from][to] = through[to][from] =
            line.lower | Bit(from) | line.upper;
      }
    }
  }

#ifdef BASIL_PEXT
  uint16_t* next = packed_attacks.data();
  for (const PieceType type : {kBishop, kRook}) {
    for (const Square from : Squares(kAllSquares)) {
      Slider& slider = (type == kBishop ? bishop : rook)[from];
      slider.packed_attacks = next;
      for (int index = 0; index < 1 << Count(slider.blockers); ++index) {
        const Bitboard occupied = _pdep_u64(index, slider.blockers);
        *next++ =
            _pext_u64(ComputeSliderAttacks(type, from, occupied), slider.reach);
      }
    }
  }
#endif
}

#ifndef BASIL_ONE_OF_SEVERAL_LEVELS
const AttackTables kAttacks;
#endif

}  // namespace basil::internal
