#include "datagen/foreign/binpack.h"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "datagen/foreign/layouts.h"
#include "datagen/foreign/reported_score.h"
#include "engine/base/status_macros.h"
#include "engine/board/movegen.h"
#include "engine/io/checksum.h"

namespace basil {
namespace {

constexpr size_t kChainHeadBytes = 34;

// Below these, a nibble is twice the type plus the colour.
enum SpecialNibble : uint8_t {
  kEnPassantPawn = 12,
  kWhiteCastlingRook,
  kBlackCastlingRook,
  kBlackKingToMove
};

// By their numbers in a chain's first move.
constexpr std::array kMoveKinds = {Move::kNormal, Move::kPromotion,
                                   Move::kCastling, Move::kEnPassant};

uint16_t Zigzag(int number) {
  const auto narrow = static_cast<int16_t>(number);
  return static_cast<uint16_t>(2 * narrow ^ -(narrow < 0));
}

int Unzigzag(unsigned code) {
  return static_cast<int>(code / 2) ^ -static_cast<int>(code % 2);
}

int BitsToChoose(int count) {
  return std::bit_width(static_cast<unsigned>(std::max(count, 1) - 1));
}

// Counting from the lowest square.
int PlaceAmong(Bitboard squares, Square square) {
  return Count(squares & (Bit(square) - 1));
}

Square AtPlace(Bitboard squares, unsigned place) {
  for (; place > 0; --place) squares &= squares - 1;
  return Lowest(squares);
}

// The pseudo-legal moves of one man, in the format's order.
class MoveChoices {
 public:
  MoveChoices(const Position& position, Square from) : from_(from) {
    const Color us = position.turn();
    const PieceType type = TypeOf(position.at(from));
    if (type == kPawn) {
      en_passant_ = position.en_passant();
      targets_ = PawnTargets(position);
      promotes_ = Contains(RankMask(us, 6), from);
      return;
    }
    targets_ = Attacks(type, from, position.occupied()) & ~position.pieces(us);
    if (type == kKing) rooks_ = position.castling_rooks() & position.pieces(us);
  }

  int count() const {
    return Count(targets_) * (promotes_ ? 4 : 1) + Count(rooks_);
  }

  int NumberOf(Move move) const {
    if (move.kind() == Move::kCastling)
      return Count(targets_) + PlaceAmong(rooks_, move.to());
    const int place = PlaceAmong(targets_, move.to());
    return promotes_ ? 4 * place + move.promotion() - kKnight : place;
  }

  Move Numbered(int number) const {
    if (promotes_) {
      return Move::Promotion(from_, AtPlace(targets_, number / 4),
                             static_cast<PieceType>(kKnight + number % 4));
    }
    if (number >= Count(targets_)) {
      return {from_, AtPlace(rooks_, number - Count(targets_)),
              Move::kCastling};
    }
    const Square to = AtPlace(targets_, number);
    return {from_, to, to == en_passant_ ? Move::kEnPassant : Move::kNormal};
  }

 private:
  Bitboard PawnTargets(const Position& position) const {
    const Color us = position.turn();
    const auto step = [&](Bitboard squares) {
      return (us == kWhite ? squares << 8 : squares >> 8) &
             ~position.occupied();
    };
    const Bitboard prey = position.pieces(~us) |
                          (en_passant_ == kNoSquare ? 0 : Bit(en_passant_));
    const Bitboard push = step(Bit(from_));
    return (PawnAttacks(us, from_) & prey) | push |
           step(push & RankMask(us, 2));
  }

  Square from_;
  Square en_passant_ = kNoSquare;
  bool promotes_ = false;
  Bitboard targets_ = 0;
  Bitboard rooks_ = 0;
};

// Highest bits first. Beyond the end, it reads zeros.
class BitReader {
 public:
  explicit BitReader(absl::string_view bytes) : bytes_(bytes) {}

  // Up to 16.
  unsigned Take(int count) {
    unsigned window = 0;
    for (size_t i = taken_ / 8; i < taken_ / 8 + 3; ++i) {
      window = window << 8 |
               (i < bytes_.size() ? static_cast<uint8_t>(bytes_[i]) : 0);
    }
    const size_t below = 24 - taken_ % 8 - count;
    taken_ += count;
    return window >> below & ((1U << count) - 1);
  }

  size_t bytes_begun() const { return (taken_ + 7) / 8; }
  bool overran() const { return bytes_begun() > bytes_.size(); }

 private:
  absl::string_view bytes_;
  size_t taken_ = 0;
};

absl::StatusOr<Setup> TakeSetup(BitReader& bits) {
  PackedPieces pieces;
  for (int i = 0; i < 4; ++i)
    pieces.occupied = pieces.occupied << 16 | bits.Take(16);
  for (uint8_t& pair : pieces.nibbles) pair = bits.Take(8);
  if (Count(pieces.occupied) > 32) return absl::DataLossError("over 32 pieces");
  Setup setup;
  for (int index = 0; const Square square : Squares(pieces.occupied)) {
    const int nibble = pieces.nibble(index++);
    Piece& piece = setup.board[square];
    if (nibble < kEnPassantPawn) {
      piece = MakePiece(static_cast<Color>(nibble % 2),
                        static_cast<PieceType>(nibble / 2));
    } else if (nibble == kEnPassantPawn) {
      piece = MakePiece(RankOf(square) == 3 ? kWhite : kBlack, kPawn);
      setup.en_passant = static_cast<Square>(square ^ 8);
    } else if (nibble == kBlackKingToMove) {
      piece = MakePiece(kBlack, kKing);
      setup.turn = kBlack;
    } else {
      piece = MakePiece(nibble == kWhiteCastlingRook ? kWhite : kBlack, kRook);
      setup.castling_rooks |= Bit(square);
    }
  }
  return setup;
}

Move TakeWholeMove(BitReader& bits) {
  const Move::Kind kind = kMoveKinds[bits.Take(2)];
  const auto from = static_cast<Square>(bits.Take(6));
  const auto to = static_cast<Square>(bits.Take(6));
  const auto promotion = static_cast<PieceType>(kKnight + bits.Take(2));
  return kind == Move::kPromotion ? Move::Promotion(from, to, promotion)
                                  : Move(from, to, kind);
}

std::optional<Move> TakeChosenMove(BitReader& bits, const Position& position) {
  const Bitboard men = position.pieces(position.turn());
  const unsigned man = bits.Take(BitsToChoose(Count(men)));
  if (std::cmp_greater_equal(man, Count(men))) return std::nullopt;
  const MoveChoices choices(position, AtPlace(men, man));
  const auto number =
      static_cast<int>(bits.Take(BitsToChoose(choices.count())));
  if (number >= choices.count()) return std::nullopt;
  return choices.Numbered(number);
}

int TakeScoreChange(BitReader& bits) {
  unsigned code = 0;
  for (unsigned shift = 0, more = 1; more && shift < 16; shift += 4) {
    const unsigned group = bits.Take(5);
    code |= (group & 15) << shift;
    more = group >> 4;
  }
  return Unzigzag(code);
}

absl::Status TakePlies(BitReader& bits, StoredGame& game) {
  ASSIGN_OR_RETURN(Setup setup, TakeSetup(bits));
  std::optional<Move> move = TakeWholeMove(bits);
  int score = Unzigzag(bits.Take(16));
  const int result = Unzigzag(bits.Take(2));
  setup.fullmove_number = static_cast<int>(bits.Take(14)) / 2 + 1;
  setup.halfmove_clock = static_cast<int>(bits.Take(16));
  const unsigned later = bits.Take(16);
  if (result < -1) return absl::DataLossError("no such result");
  ASSIGN_OR_RETURN(Position position, Position::FromSetup(setup));
  game.start = position;
  game.result =
      static_cast<Result>(setup.turn == kWhite ? 1 + result : 1 - result);
  game.plies.clear();
  while (true) {
    const bool single_without_move = later == 0 && move == kNoMove;
    if (!single_without_move && !(move && IsLegal(position, *move))) {
      return absl::DataLossError(
          absl::StrCat("illegal move at ply ", game.plies.size()));
    }
    game.plies.push_back(
        {position, *move, FromStockfishScore(score, position.turn())});
    if (game.plies.size() > later || bits.overran()) return absl::OkStatus();
    position.Play(*move);
    move = TakeChosenMove(bits, position);
    score = static_cast<int16_t>(TakeScoreChange(bits) - score);
  }
}

int NibbleOf(const Position& position, Square square) {
  const Piece piece = position.at(square);
  if (position.en_passant() == (square ^ 8)) return kEnPassantPawn;
  if (Contains(position.castling_rooks(), square))
    return ColorOf(piece) == kWhite ? kWhiteCastlingRook : kBlackCastlingRook;
  if (position.turn() == kBlack && square == position.king(kBlack))
    return kBlackKingToMove;
  return 2 * TypeOf(piece) + ColorOf(piece);
}

}  // namespace

std::string BinpackBlock(absl::string_view chains) {
  const std::array size = {static_cast<uint32_t>(chains.size())};
  return absl::StrCat(kBinpackMagic, BytesOf(size), chains);
}

absl::Status TakeBinpackChain(absl::string_view& bytes, StoredGame& game) {
  BitReader bits(bytes);
  game.may_stop_early = true;
  const absl::Status status = TakePlies(bits, game);
  if (bits.overran()) return absl::OutOfRangeError("a chain is cut off");
  if (status.ok()) bytes.remove_prefix(bits.bytes_begun());
  return status;
}

void BinpackChain::AddBits(unsigned value, int count) {
  while (count-- > 0) {
    if (spare_bits_ == 0) bytes_ += '\0';
    spare_bits_ = (spare_bits_ + 7) % 8;
    bytes_.back() =
        static_cast<char>(bytes_.back() | (value >> count & 1) << spare_bits_);
  }
}

void BinpackChain::Begin(const Position& position, Move move, int score,
                         int result) {
  PackedPieces pieces;
  for (const Square square : Squares(position.occupied()))
    pieces.Add(square, NibbleOf(position, square), false);
  for (const int shift : {32, 0}) AddBits(pieces.occupied >> shift, 32);
  for (const uint8_t pair : pieces.nibbles) AddBits(pair, 8);
  AddBits(std::ranges::find(kMoveKinds, move.kind()) - kMoveKinds.begin(), 2);
  AddBits(move.from(), 6);
  AddBits(move.to(), 6);
  AddBits(move.promotion() - kKnight, 2);
  AddBits(Zigzag(score), 16);
  AddBits(Zigzag(result), 2);
  AddBits(std::min(position.game_ply(), (1 << 14) - 1), 14);
  AddBits(position.halfmove_clock(), 16);
  AddBits(0, 16);
}

void BinpackChain::Add(const Position& position, Move move, int score,
                       int result) {
  const int change = score + std::exchange(last_score_, score);
  if (bytes_.empty()) return Begin(position, move, score, result);
  ++later_positions_;
  const Bitboard men = position.pieces(position.turn());
  AddBits(PlaceAmong(men, move.from()), BitsToChoose(Count(men)));
  const MoveChoices choices(position, move.from());
  AddBits(choices.NumberOf(move), BitsToChoose(choices.count()));
  unsigned code = Zigzag(change);
  for (; code > 15; code >>= 4) AddBits(16 | (code & 15), 5);
  AddBits(code, 5);
}

std::string BinpackChain::Finish() {
  if (!bytes_.empty()) {
    bytes_[kChainHeadBytes - 2] = static_cast<char>(later_positions_ >> 8);
    bytes_[kChainHeadBytes - 1] = static_cast<char>(later_positions_);
  }
  return std::exchange(*this, {}).bytes_;
}

}  // namespace basil
