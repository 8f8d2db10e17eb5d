// Knights, bishops, rooks and queens: where they stand, how freely they move
// and what hinders them.

#pragma once

#include "eval/handcrafted/attack_map.h"
#include "eval/handcrafted/pawns.h"
#include "eval/handcrafted/terms.h"

namespace basil {

template <Color kUs, typename Sink>
class PieceTerms {
 public:
  PieceTerms(const Position& position, AttackMap& attacks, Sink& sink)
      : position_(position),
        ours_(attacks[kUs]),
        sink_(sink),
        pawns_(position.pieces(kUs, kPawn)),
        blocked_pawns_(pawns_ & Shift(position.occupied(), kBack)),
        pinned_(position.turn() == kUs ? position.pinned()
                                       : position.PinnedPieces(kUs)),
        useful_(~(attacks[~kUs].by[kPawn] | blocked_pawns_ |
                  (pawns_ & RankMask(kUs, 1)) | position.pieces(kUs, kKing))),
        outposts_(kOutpostRanks & ours_.by[kPawn] &
                  ~Beside(Ahead(~kUs, position.pieces(~kUs, kPawn)))) {}

  void AddMaterial() {
    for (const PieceType type : {kKnight, kBishop, kRook, kQueen}) {
      const int count = Count(position_.pieces(kUs, type));
      sink_.AddAt(kUs, "material", type, count);
      sink_.AddAt(kUs, "piece_per_pawn", type - kKnight,
                  count * (Count(pawns_) - 4));
    }
  }

  void AddKnights() {
    for (const Square square : Squares(position_.pieces(kUs, kKnight))) {
      const Bitboard moves = Place(kKnight, square, "knight_square", 0);
      sink_.AddAt(kUs, "knight_mobility", Count(moves));
      sink_.Add(kUs, "outpost_in_reach",
                (moves & outposts_ & ~position_.pieces(kUs)) != 0);
      AddMinor(kKnight, square);
    }
  }

  void AddBishops() {
    constexpr Bitboard kCentre = Bit(kD4) | Bit(kE4) | Bit(kD5) | Bit(kE5);
    const Bitboard bishops = position_.pieces(kUs, kBishop);
    for (const Square square : Squares(bishops)) {
      const Bitboard moves =
          Place(kBishop, square, "bishop_square", position_.pieces(kQueen));
      sink_.AddAt(kUs, "bishop_mobility", Count(moves));
      sink_.Add(kUs, "bishop_own_pawns", Count(pawns_ & SameShade(square)));
      sink_.Add(kUs, "bishop_blocked_pawns",
                Count(blocked_pawns_ & SameShade(square)));
      sink_.Add(
          kUs, "bishop_long_diagonal",
          HasSeveral(BishopAttacks(square, position_.pieces(kPawn)) & kCentre));
      AddMinor(kBishop, square);
    }
    sink_.Add(kUs, "bishop_pair",
              (bishops & kDarkSquares) && (bishops & ~kDarkSquares));

    constexpr Bitboard kTraps =
        Bit(Relative(kUs, kA7)) | Bit(Relative(kUs, kH7));
    const Bitboard behind_pawns =
        AllPawnAttacks(kUs, position_.pieces(~kUs, kPawn));
    sink_.Add(kUs, "trapped_bishop", Count(bishops & kTraps & behind_pawns));
  }

  void AddRooks() {
    const Bitboard rooks = position_.pieces(kUs, kRook);
    for (const Square square : Squares(rooks)) {
      const int moves = Count(Place(kRook, square, "rook_square",
                                    position_.pieces(kQueen) | rooks));
      const Bitboard file = FileMask(FileOf(square));
      const bool open = !(file & position_.pieces(kPawn));
      sink_.AddAt(kUs, "rook_mobility", moves);
      sink_.Add(kUs, "rook_open_file", open);
      sink_.Add(kUs, "rook_half_open_file", !open && !(file & pawns_));
      sink_.Add(kUs, "rook_closed_file", (file & blocked_pawns_) != 0);
      sink_.Add(kUs, "trapped_rook", moves <= 3 && IsShutInByKing(square));
    }
  }

  void AddQueens() {
    for (const Square square : Squares(position_.pieces(kUs, kQueen))) {
      sink_.AddAt(kUs, "queen_mobility",
                  Count(Place(kQueen, square, "queen_square", 0)));
      for (const Square sniper :
           Squares((BishopReach(square) & position_.pieces(~kUs, kBishop)) |
                   (RookReach(square) & position_.pieces(~kUs, kRook)))) {
        sink_.Add(kUs, "queen_exposed",
                  Count(Between(square, sniper) & position_.occupied()) == 1);
      }
    }
  }

  void AddPins() {
    for (const Square square : Squares(pinned_)) {
      sink_.AddAt(kUs, "pinned_piece", TypeOf(position_.at(square)));
    }
  }

  // Squares behind the own pawns count twice.
  void AddSpace() {
    constexpr Bitboard kHome =
        FilesOf(0x3c) &
        (RankMask(kUs, 1) | RankMask(kUs, 2) | RankMask(kUs, 3));
    const Bitboard safe = kHome & useful_ & ~pawns_;
    const int room = Count(safe) + Count(safe & Ahead(~kUs, pawns_));
    sink_.Add(kUs, "space", room * Count(position_.non_pawn_pieces(kUs)) / 4);
  }

 private:
  static constexpr Direction kBack = Forward(~kUs);
  static constexpr Bitboard kOutpostRanks =
      RankMask(kUs, 3) | RankMask(kUs, 4) | RankMask(kUs, 5);

  // What every piece shares. Its attacks pass through `transparent` pieces.
  // Returns the useful squares that it reaches.
  [[gnu::always_inline]] Bitboard Place(PieceType type, Square square,
                                        Term table, Bitboard transparent) {
    sink_.AddAt(kUs, table, SquareIndex(position_, kUs, square));
    Bitboard attacks =
        Attacks(type, square, position_.occupied() ^ transparent);
    if (Contains(pinned_, square)) {
      attacks &= LineThrough(position_.king(kUs), square);
    }
    ours_.Record(type, attacks);
    return attacks & useful_;
  }

  void AddMinor(PieceType type, Square square) {
    const int index = type - kKnight;
    sink_.AddAt(kUs, "outpost", index, Contains(outposts_, square));
    sink_.AddAt(kUs, "minor_behind_pawn", index,
                Contains(Shift(position_.pieces(kPawn), kBack), square));
    sink_.AddAt(kUs, "minor_king_distance", index,
                Distance(square, position_.king(kUs)));
  }

  bool IsShutInByKing(Square rook) const {
    const Square king = position_.king(kUs);
    return !Contains(position_.castling_rooks(), rook) &&
           RelativeRank(kUs, king) == 0 && RelativeRank(kUs, rook) <= 1 &&
           (FileOf(king) < 4) == (FileOf(rook) < FileOf(king));
  }

  const Position& position_;
  SideAttacks& ours_;
  Sink& sink_;
  Bitboard pawns_;
  Bitboard blocked_pawns_;
  Bitboard pinned_;
  Bitboard useful_;  // The squares that count as mobility.
  Bitboard outposts_;
};

// Also completes the side's half of `attacks`.
template <Color kUs, typename Sink>
BASIL_PROFILED void AddPieceTerms(const Position& position, AttackMap& attacks,
                                  Sink& sink) {
  PieceTerms<kUs, Sink> terms(position, attacks, sink);
  terms.AddMaterial();
  terms.AddKnights();
  terms.AddBishops();
  terms.AddRooks();
  terms.AddQueens();
  terms.AddPins();
  terms.AddSpace();
}

}  // namespace basil
