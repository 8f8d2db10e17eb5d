#include <array>
#include <optional>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "datagen/foreign/binpack.h"
#include "datagen/foreign/layouts.h"
#include "datagen/foreign/readers.h"
#include "engine/base/status_macros.h"
#include "engine/board/movegen.h"
#include "engine/io/file.h"

namespace basil {
namespace {

// Takes all that is left if that is too little.
template <typename Struct>
bool Take(ByteStream& bytes, Struct& value) {
  const size_t count = bytes.Peek(sizeof value)
                           .copy(reinterpret_cast<char*>(&value), sizeof value);
  bytes.Skip(count);
  return count == sizeof value;
}

absl::Status CutOff() { return absl::OutOfRangeError("the file is cut off"); }

absl::StatusOr<Position> Unpack(const PackedPieces& pieces, Setup setup,
                                int white_half_points) {
  if (white_half_points > 2) return absl::DataLossError("no such result");
  if (Count(pieces.occupied) > 32) return absl::DataLossError("over 32 pieces");
  for (int index = 0; const Square square : Squares(pieces.occupied)) {
    const int nibble = pieces.nibble(index++);
    int type = nibble % PackedPieces::kSecondSide;
    if (type == PackedPieces::kCastlingRook) {
      type = kRook;
      setup.castling_rooks |= Bit(square);
    }
    if (type > kKing) return absl::DataLossError("no such piece");
    setup.board[square] =
        MakePiece(nibble & PackedPieces::kSecondSide ? kBlack : kWhite,
                  static_cast<PieceType>(type));
  }
  return Position::FromSetup(setup);
}

// The mover becomes White.
absl::Status TakeBulletPosition(ByteStream& bytes, StoredGame& game) {
  BulletBoard board;
  if (!Take(bytes, board)) return CutOff();
  ASSIGN_OR_RETURN(const Position position,
                   Unpack(board.pieces, {}, board.half_points));
  if (board.own_king != position.king(kWhite))
    return absl::DataLossError("the king is not where the record says");
  SetOnlyPly({position, kNoMove, WithinStoredRange(board.score)},
             board.half_points, game);
  return absl::OkStatus();
}

// Reads to the end of a damaged game too, so that the next one can be read.
absl::Status TakeViriGame(ByteStream& bytes, StoredGame& game) {
  ViriBoard board;
  if (!Take(bytes, board)) return CutOff();
  Setup setup;
  setup.turn = board.turn_and_en_passant >> 7 ? kBlack : kWhite;
  setup.en_passant = static_cast<Square>(
      std::min<int>(board.turn_and_en_passant & 127, kNoSquare));
  setup.halfmove_clock = board.halfmove_clock;
  setup.fullmove_number = board.fullmove_number;
  absl::StatusOr<Position> position =
      Unpack(board.pieces, setup, board.white_half_points);
  if (position.ok()) game.start = *position;
  game.result = static_cast<Result>(board.white_half_points);
  game.plies.clear();

  for (ViriPly ply; Take(bytes, ply);) {
    if (ply.move == 0) return position.status();
    if (!position.ok()) continue;
    const Move move = FromViriMove(ply.move);
    if (game.plies.size() == kMaxStoredPlies) {
      position = absl::DataLossError("too many moves");
    } else if (!IsLegal(*position, move)) {
      position = absl::DataLossError(
          absl::StrCat("illegal move at ply ", game.plies.size()));
    } else {
      game.plies.push_back(
          {*position, move, WithinStoredRange(ply.white_score)});
      position->Play(move);
    }
  }
  return position.ok() ? CutOff() : position.status();
}

absl::Status ReadRecords(ByteStream& bytes, absl::string_view format,
                         absl::Status (*take)(ByteStream&, StoredGame&),
                         const GameVisitor& visitor) {
  for (StoredGame game; !bytes.Peek(1).empty(); ++game.number) {
    const uint64_t offset = bytes.offset();
    const absl::Status status = take(bytes, game);
    const uint64_t size = bytes.offset() - offset;
    if (status.ok()) {
      RETURN_IF_ERROR(visitor.on_game(game, {bytes.name(), offset, size}));
      continue;
    }
    RETURN_IF_ERROR(visitor.on_fault(
        {bytes.name(), offset, size, absl::IsOutOfRange(status),
         absl::StrCat("read as ", format, ", ", status.message())}));
  }
  return InFile(bytes.name(), bytes.fault());
}

// Damage costs the rest of its block, as only blocks can be told apart.
absl::Status ReadBinpackBlock(ByteStream& bytes, size_t size, StoredGame& game,
                              const GameVisitor& visitor) {
  const absl::string_view block = bytes.Peek(size).substr(0, size);
  absl::string_view rest = block;
  absl::Status status;
  const auto offset = [&] {
    return bytes.offset() + block.size() - rest.size();
  };
  while (status.ok() && (!rest.empty() || block.size() < size)) {
    const uint64_t start = offset();
    status = TakeBinpackChain(rest, game);
    RETURN_IF_ERROR(
        status.ok()
            ? visitor.on_game(game, {bytes.name(), start, offset() - start})
            : visitor.on_fault(
                  {bytes.name(), start, rest.size(),
                   absl::IsOutOfRange(status) && block.size() < size,
                   absl::StrCat("read as binpack, ", status.message())}));
    ++game.number;
  }
  bytes.Skip(block.size());
  return absl::OkStatus();
}

}  // namespace

absl::Status ReadBinpack(ByteStream& bytes, const GameVisitor& visitor) {
  for (StoredGame game; !bytes.Peek(1).empty();) {
    const uint64_t offset = bytes.offset();
    const bool marked = absl::StartsWith(
        kBinpackMagic,
        bytes.Peek(kBinpackMagic.size()).substr(0, kBinpackMagic.size()));
    std::array<uint32_t, 2> head = {};
    const bool whole = Take(bytes, head);
    if (marked && whole && head[1] <= kMaxBinpackBlockBytes) {
      RETURN_IF_ERROR(ReadBinpackBlock(bytes, head[1], game, visitor));
      continue;
    }
    RETURN_IF_ERROR(visitor.on_fault(
        {bytes.name(), offset, bytes.offset() - offset, marked && !whole,
         "read as binpack, no block of up to 100 MiB starts here, so nothing "
         "after it is read"}));
    break;
  }
  return InFile(bytes.name(), bytes.fault());
}

absl::Status ReadBullet(ByteStream& bytes, const GameVisitor& visitor) {
  return ReadRecords(bytes, "bulletformat", TakeBulletPosition, visitor);
}

absl::Status ReadViri(ByteStream& bytes, const GameVisitor& visitor) {
  return ReadRecords(bytes, "viriformat", TakeViriGame, visitor);
}

}  // namespace basil
