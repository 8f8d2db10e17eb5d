#include "engine/book/polyglot.h"

#include <array>
#include <cstring>

namespace basil {
namespace {

constexpr auto kRandom = std::to_array<uint64_t>({
#include "engine/book/polyglot_random.inc"
});
constexpr int kCastlingKeys = 768;
constexpr int kEnPassantKeys = 772;
constexpr int kWhiteToMoveKey = 780;
static_assert(kRandom.size() == kWhiteToMoveKey + 1);

struct BigEndianEntry {
  uint64_t key;
  uint16_t move;
  uint16_t weight;
  uint32_t learning;  // Unused.
};
static_assert(sizeof(BigEndianEntry) == PolyglotEntry::kBytes);

// A square on the file of a pawn that has just stepped past an enemy pawn.
Square EnPassantMark(const Game& game) {
  const Position& position = game.position();
  if (game.moves().empty()) return position.en_passant();
  const Move last = game.moves().back();
  const bool passed =
      TypeOf(position.at(last.to())) == kPawn &&
      RankDistance(last.from(), last.to()) == 2 &&
      (Beside(Bit(last.to())) & position.pieces(position.turn(), kPawn));
  return passed ? last.to() : kNoSquare;
}

}  // namespace

uint64_t PolyglotKey(const Game& game) {
  const Position& position = game.position();
  uint64_t key = position.turn() == kWhite ? kRandom[kWhiteToMoveKey] : 0;
  for (const Square square : Squares(position.occupied())) {
    const Piece piece = position.at(square);
    const int kind = 2 * TypeOf(piece) + (ColorOf(piece) == kWhite);
    key ^= kRandom[64 * kind + square];
  }
  for (const Square rook : Squares(position.castling_rooks())) {
    const Color color = ColorOf(position.at(rook));
    key ^= kRandom[kCastlingKeys + 2 * color + (rook < position.king(color))];
  }
  if (const Square mark = EnPassantMark(game); mark != kNoSquare) {
    key ^= kRandom[kEnPassantKeys + FileOf(mark)];
  }
  return key;
}

uint16_t PolyglotMove(Move move) {
  static_assert(kKnight == 1 && kQueen == 4, "the format's own numbers");
  const int promotion = move.kind() == Move::kPromotion ? move.promotion() : 0;
  return move.to() | move.from() << 6 | promotion << 12;
}

PolyglotEntry PolyglotEntry::FromBytes(absl::string_view bytes) {
  BigEndianEntry stored;
  std::memcpy(&stored, bytes.data(), kBytes);
  return {__builtin_bswap64(stored.key), __builtin_bswap16(stored.move),
          __builtin_bswap16(stored.weight)};
}

std::string PolyglotEntry::ToBytes() const {
  const BigEndianEntry stored = {__builtin_bswap64(key),
                                 __builtin_bswap16(move),
                                 __builtin_bswap16(weight), 0};
  return {reinterpret_cast<const char*>(&stored), kBytes};
}

}  // namespace basil
