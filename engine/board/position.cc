#include "engine/board/position.h"

#include <algorithm>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"

namespace basil {
namespace {

absl::Status Unplayable(Color color, absl::string_view fault) {
  return absl::InvalidArgumentError(
      absl::StrCat(color == kWhite ? "White " : "Black ", fault));
}

absl::Status CheckPieces(const Position& position, Color color) {
  const int kings = Count(position.pieces(color, kKing));
  if (kings == 0) return Unplayable(color, "has no king");
  if (kings > 1) return Unplayable(color, "has more than one king");
  if (Count(position.pieces(color)) > Position::kMaxPiecesPerSide) {
    return Unplayable(color, "has more than 16 pieces");
  }
  if (position.pieces(color, kPawn) & (RankMask(0) | RankMask(7))) {
    return Unplayable(color, "has a pawn on the first or last rank");
  }
  return absl::OkStatus();
}

// At most one rook on each side of a king on its back rank.
Bitboard PossibleCastlingRooks(const Position& position, Color color,
                               Bitboard claimed) {
  const Square king = position.king(color);
  if (RelativeRank(color, king) != 0) return 0;
  claimed &= position.pieces(color, kRook) & RankMask(color, 0);
  const Bitboard west = claimed & (Bit(king) - 1);
  const Bitboard east = claimed ^ west;
  return (west ? Bit(Lowest(west)) : 0) | (east ? Bit(Highest(east)) : 0);
}

bool CouldFollowDoublePush(const Position& position, Square target) {
  const Color us = position.turn();
  return target != kNoSquare && RelativeRank(us, target) == 5 &&
         position.at(target - Forward(us)) == MakePiece(~us, kPawn) &&
         position.at(target) == kNoPiece &&
         position.at(target + Forward(us)) == kNoPiece;
}

}  // namespace

Position Position::Start() {
  return *FromSetup(Chess960Setup(kStandardChess960Number));
}

absl::StatusOr<Position> Position::FromSetup(const Setup& setup) {
  Position position{};
  position.board_.fill(kNoPiece);
  for (const Square square : Squares(kAllSquares)) {
    const Piece piece = setup.board[square];
    if (piece != kNoPiece) position.Add({piece, square});
  }
  for (const Color color : kColors) {
    RETURN_IF_ERROR(CheckPieces(position, color));
  }
  const Color us = position.turn_ = setup.turn;
  if (position.IsAttacked(position.king(~us), us, position.occupied())) {
    return Unplayable(~us, "is in check but not to move");
  }

  if (us == kBlack) position.key_ ^= kZobrist.black_to_move;
  position.halfmove_clock_ =
      std::clamp(setup.halfmove_clock, 0, kMaxHalfmoveClock);
  position.fullmove_number_ = std::clamp(setup.fullmove_number, 1, 1'000'000);
  position.SetCastlingRooks(
      PossibleCastlingRooks(position, kWhite, setup.castling_rooks) |
      PossibleCastlingRooks(position, kBlack, setup.castling_rooks));
  position.en_passant_ = kNoSquare;
  if (CouldFollowDoublePush(position, setup.en_passant)) {
    position.OfferEnPassant(setup.en_passant);
  }
  position.FindChecksAndPins();
  return position;
}

Setup Position::ToSetup() const {
  Setup setup;
  setup.board = board_;
  setup.turn = turn_;
  setup.castling_rooks = castling_rooks_;
  setup.en_passant = en_passant_;
  setup.halfmove_clock = halfmove_clock_;
  setup.fullmove_number = fullmove_number_;
  return setup;
}

bool Position::NeedsChess960() const {
  return (castling_rooks_ & ~(FileMask(0) | FileMask(7))) ||
         std::ranges::any_of(kColors, [&](Color color) {
           return (castling_rooks_ & pieces(color)) && FileOf(king(color)) != 4;
         });
}

Bitboard Position::Threats() const {
  const Color them = ~turn_;
  const Bitboard occupancy = occupied() ^ pieces(turn_, kKing);
  Bitboard threats =
      AllPawnAttacks(them, pieces(them, kPawn)) | KingAttacks(king(them));
  for (const Square from : Squares(pieces(them, kKnight))) {
    threats |= KnightAttacks(from);
  }
  for (const Square from : Squares(pieces(them) & diagonal_sliders())) {
    threats |= BishopAttacks(from, occupancy);
  }
  for (const Square from : Squares(pieces(them) & straight_sliders())) {
    threats |= RookAttacks(from, occupancy);
  }
  return threats;
}

Bitboard Position::EnPassantCapturers(Square target) const {
  // Two pawns leave the rank at once, so the pin mask does not suffice.
  const Bitboard changed = Bit(target) | Bit(target - Forward(turn_));
  Bitboard capturers = 0;
  for (const Square from :
       Squares(PawnAttacks(~turn_, target) & pieces(turn_, kPawn))) {
    if (!IsAttacked(king(turn_), ~turn_, occupied() ^ changed ^ Bit(from))) {
      capturers |= Bit(from);
    }
  }
  return capturers;
}

bool Position::HasInsufficientMaterial() const {
  if (pieces(kPawn) | straight_sliders()) return false;
  const Bitboard bishops = pieces(kBishop);
  if (pieces(kKnight)) return !HasSeveral(pieces(kKnight) | bishops);
  return !(bishops & kDarkSquares) || !(bishops & ~kDarkSquares);
}

PieceChanges Position::Play(Move move) {
  const Color us = turn_;
  const Square from = move.from();
  const Square to = move.to();
  const Piece piece = at(from);
  PieceChanges changes = {.removed = {{{piece, from}, {at(to), to}}},
                          .added = {{{piece, to}}},
                          .removed_count = 1,
                          .added_count = 1};
  if (move.kind() == Move::kPromotion) {
    changes.added[0].piece = MakePiece(us, move.promotion());
  } else if (move.kind() == Move::kEnPassant) {
    changes.removed[1] = {MakePiece(~us, kPawn), to - Forward(us)};
  } else if (move.kind() == Move::kCastling) {
    changes.added = {
        {{piece, move.CastledKing()}, {at(to), move.CastledRook()}}};
    changes.added_count = 2;
  }

  bool resets_clock = TypeOf(piece) == kPawn;
  Remove(changes.removed[0]);
  if (changes.removed[1].piece != kNoPiece) {
    Remove(changes.removed[1]);
    changes.removed_count = 2;
    resets_clock |= move.kind() != Move::kCastling;
  }
  Add(changes.added[0]);
  if (move.kind() == Move::kCastling) Add(changes.added[1]);

  const Bitboard disturbed =
      Bit(from) | Bit(to) | (TypeOf(piece) == kKing ? RankMask(us, 0) : 0);
  SetCastlingRooks(castling_rooks_ & ~disturbed);
  EndTurn();
  if (resets_clock) halfmove_clock_ = 0;
  if (TypeOf(piece) == kPawn && (from ^ to) == 16) {
    OfferEnPassant(from + Forward(us));
  }
  FindChecksAndPins();
  return changes;
}

void Position::Pass() {
  EndTurn();
  FindChecksAndPins();
}

inline void Position::Toggle(PlacedPiece placed) {
  const auto [piece, square] = placed;
  types_[TypeOf(piece)] ^= Bit(square);
  colors_[ColorOf(piece)] ^= Bit(square);
  key_ ^= kZobrist.piece[piece][square];
  piece_keys_[piece] ^= static_cast<uint16_t>(kZobrist.piece[piece][square]);
}

inline void Position::Add(PlacedPiece placed) {
  Toggle(placed);
  board_[placed.square] = placed.piece;
}

inline void Position::Remove(PlacedPiece placed) {
  Toggle(placed);
  board_[placed.square] = kNoPiece;
}

inline void Position::SetCastlingRooks(Bitboard rooks) {
  for (const Square rook : Squares(castling_rooks_ ^ rooks)) {
    key_ ^= kZobrist.castling_rook[rook];
  }
  castling_rooks_ = rooks;
}

inline void Position::OfferEnPassant(Square target) {
  if (!EnPassantCapturers(target)) return;
  en_passant_ = target;
  key_ ^= kZobrist.en_passant_file[FileOf(target)];
}

inline void Position::EndTurn() {
  if (en_passant_ != kNoSquare) {
    key_ ^= kZobrist.en_passant_file[FileOf(en_passant_)];
    en_passant_ = kNoSquare;
  }
  halfmove_clock_ += halfmove_clock_ < kMaxHalfmoveClock;
  fullmove_number_ += turn_;
  turn_ = ~turn_;
  key_ ^= kZobrist.black_to_move;
}

inline void Position::FindChecksAndPins() {
  const Square target = king(turn_);
  Bitboard checkers =
      pieces(~turn_) & ((PawnAttacks(turn_, target) & pieces(kPawn)) |
                        (KnightAttacks(target) & pieces(kKnight)));
  Bitboard shields = 0;
  for (const Square sniper : Squares(Snipers(turn_))) {
    const Bitboard between = Between(target, sniper) & occupied();
    checkers |= between ? 0 : Bit(sniper);
    shields |= HasSeveral(between) ? 0 : between;
  }
  checkers_ = checkers;
  pinned_ = shields & pieces(turn_);
}

}  // namespace basil
