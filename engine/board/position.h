// A playable position. It is three cache lines and has no undo: copy it, then
// play on the copy. The moves that led to it belong to a Game.

#pragma once

#include <array>
#include <cstdint>

#include "absl/status/statusor.h"
#include "engine/board/attacks.h"
#include "engine/board/move.h"
#include "engine/board/setup.h"
#include "engine/board/zobrist.h"

namespace basil {

class Position {
 public:
  static constexpr int kMaxPiecesPerSide = 16;
  static constexpr int kMaxHalfmoveClock = UINT16_MAX;

  // Leaves the position undefined, to be assigned later.
  Position() = default;

  static Position Start();

  // Drops impossible castling rights and en passant squares. Refuses a side
  // without exactly one king or with over 16 pieces, a pawn on a back rank, and
  // a king that could be captured.
  static absl::StatusOr<Position> FromSetup(const Setup& setup);
  Setup ToSetup() const;

  Color turn() const { return turn_; }
  Piece at(Square square) const { return board_[square]; }
  const std::array<Piece, 64>& board() const { return board_; }
  Bitboard occupied() const { return colors_[kWhite] | colors_[kBlack]; }
  Bitboard pieces(Color color) const { return colors_[color]; }
  Bitboard pieces(PieceType type) const { return types_[type]; }
  Bitboard pieces(Color color, PieceType type) const {
    return colors_[color] & types_[type];
  }
  Bitboard diagonal_sliders() const { return types_[kBishop] | types_[kQueen]; }
  Bitboard straight_sliders() const { return types_[kRook] | types_[kQueen]; }
  // Knights, bishops, rooks and queens.
  Bitboard non_pawn_pieces(Color color) const {
    return colors_[color] & ~(types_[kPawn] | types_[kKing]);
  }
  bool IsPawnEnding() const {
    return types_[kPawn] && (types_[kPawn] | types_[kKing]) == occupied();
  }
  Square king(Color color) const { return Lowest(pieces(color, kKing)); }

  // The rooks that may still castle.
  Bitboard castling_rooks() const { return castling_rooks_; }
  // Whether a castling right has its king or rook off the standard square.
  bool NeedsChess960() const;
  // kNoSquare unless the capture is legal.
  Square en_passant() const { return en_passant_; }
  int halfmove_clock() const { return halfmove_clock_; }
  int fullmove_number() const { return fullmove_number_; }
  // Plies since move 1 with White to play.
  int game_ply() const { return 2 * (fullmove_number_ - 1) + turn_; }

  Key key() const { return key_; }
  // A short hash of where one kind of piece stands. Combine with exclusive-or.
  uint16_t piece_key(Piece piece) const { return piece_keys_[piece]; }
  // Right for most moves, which is enough to prefetch with.
  Key LikelyKeyAfter(Move move) const;

  Bitboard checkers() const { return checkers_; }
  bool InCheck() const { return checkers_ != 0; }
  // The mover's pieces that shield its king from a slider.
  Bitboard pinned() const { return pinned_; }
  // The same for either side, worked out afresh.
  Bitboard PinnedPieces(Color color) const {
    return PinnedPieces(color, occupied());
  }
  // With only the pieces in `occupancy` left.
  Bitboard PinnedPieces(Color color, Bitboard occupancy) const;

  // Of both colours.
  Bitboard AttackersOf(Square square, Bitboard occupancy) const;
  bool IsAttacked(Square square, Color by, Bitboard occupancy) const;
  // What the opponent attacks, looking through the mover's king.
  Bitboard Threats() const;

  // kNoPieceType if the move captures nothing.
  PieceType Victim(Move move) const;
  bool IsCapture(Move move) const { return Victim(move) != kNoPieceType; }
  // Captures and queen promotions; every under-promotion counts as quiet.
  bool IsNoisy(Move move) const {
    return move.kind() == Move::kPromotion ? move.promotion() == kQueen
                                           : IsCapture(move);
  }

  // The mover's pawns that can legally capture en passant on `target`.
  Bitboard EnPassantCapturers(Square target) const;

  // Whether no series of moves can mate: a lone minor piece at most, or only
  // bishops on one shade.
  bool HasInsufficientMaterial() const;

  // `move` must be legal.
  PieceChanges Play(Move move);
  Position After(Move move) const {
    Position next = *this;
    next.Play(move);
    return next;
  }
  // Hands the turn to the opponent. The mover must not be in check.
  void Pass();

  bool operator==(const Position&) const = default;

 private:
  void Toggle(PlacedPiece placed);
  void Add(PlacedPiece placed);
  void Remove(PlacedPiece placed);
  void SetCastlingRooks(Bitboard rooks);
  void OfferEnPassant(Square target);
  void EndTurn();
  void FindChecksAndPins();
  Bitboard Snipers(Color against) const;

  std::array<Bitboard, 6> types_;
  std::array<Bitboard, 2> colors_;
  std::array<Piece, 64> board_;
  Key key_;
  Bitboard castling_rooks_;
  Bitboard checkers_;
  Bitboard pinned_;
  std::array<uint16_t, kPieceCount> piece_keys_;
  int32_t fullmove_number_;
  uint16_t halfmove_clock_;
  Color turn_;
  Square en_passant_;
};

inline Key Position::LikelyKeyAfter(Move move) const {
  const auto& mover = kZobrist.piece[at(move.from())];
  const Piece victim = at(move.to());
  return key_ ^ kZobrist.black_to_move ^ mover[move.from()] ^ mover[move.to()] ^
         (victim == kNoPiece ? 0 : kZobrist.piece[victim][move.to()]);
}

inline Bitboard Position::AttackersOf(Square square, Bitboard occupancy) const {
  return (PawnAttacks(kBlack, square) & pieces(kWhite, kPawn)) |
         (PawnAttacks(kWhite, square) & pieces(kBlack, kPawn)) |
         (KnightAttacks(square) & pieces(kKnight)) |
         (BishopAttacks(square, occupancy) & diagonal_sliders()) |
         (RookAttacks(square, occupancy) & straight_sliders()) |
         (KingAttacks(square) & pieces(kKing));
}

inline bool Position::IsAttacked(Square square, Color by,
                                 Bitboard occupancy) const {
  return AttackersOf(square, occupancy) & pieces(by) & occupancy;
}

inline PieceType Position::Victim(Move move) const {
  if (move.kind() < Move::kEnPassant) return TypeOf(at(move.to()));
  return move.kind() == Move::kEnPassant ? kPawn : kNoPieceType;
}

// Enemy sliders that would attack the king on an empty board.
inline Bitboard Position::Snipers(Color against) const {
  const Square target = king(against);
  return pieces(~against) & ((BishopReach(target) & diagonal_sliders()) |
                             (RookReach(target) & straight_sliders()));
}

inline Bitboard Position::PinnedPieces(Color color, Bitboard occupancy) const {
  Bitboard shields = 0;
  for (const Square sniper : Squares(Snipers(color) & occupancy)) {
    const Bitboard between = Between(king(color), sniper) & occupancy;
    shields |= HasSeveral(between) ? 0 : between;
  }
  return shields & pieces(color);
}

}  // namespace basil
