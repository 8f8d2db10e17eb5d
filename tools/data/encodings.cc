#include "tools/data/encodings.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "datagen/foreign/binpack.h"
#include "datagen/foreign/layouts.h"
#include "datagen/foreign/reported_score.h"
#include "datagen/format/positions.pb.h"
#include "engine/board/movegen.h"
#include "engine/io/file_kind.h"
#include "engine/notation/fen.h"
#include "engine/notation/move_text.h"

namespace basil {
namespace {

constexpr uint32_t kPositionFileVersion = 1;

template <typename Struct>
std::string BytesOf(const Struct& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

int MoverScore(const TrainingPosition& labelled) {
  return labelled.position.turn() == kWhite ? labelled.white_score
                                            : -labelled.white_score;
}

std::string BestMoveText(const TrainingPosition& labelled) {
  if (!labelled.best_move) return "";
  return ToUci(labelled.best_move, labelled.position.NeedsChess960()
                                       ? Variant::kChess960
                                       : Variant::kStandard);
}

// Without the rights that only Chess960 has.
Position WithStandardCastling(const Position& position) {
  if (!position.NeedsChess960()) return position;
  Setup setup = position.ToSetup();
  setup.castling_rooks &= FileMask(0) | FileMask(7);
  for (const Color color : kColors) {
    if (position.king(color) != Relative(color, kE1))
      setup.castling_rooks &= ~RankMask(color, 0);
  }
  return *Position::FromSetup(setup);
}

bool NeedsLostCastlingRight(const Position& position, Move move) {
  return move.kind() == Move::kCastling &&
         !Contains(position.castling_rooks(), move.to());
}

// One king of each side, and nothing after the last piece.
bool StartsWithPackedPieces(absl::string_view bytes) {
  PackedPieces pieces;
  if (bytes.size() < sizeof(BulletBoard)) return false;
  bytes.copy(reinterpret_cast<char*>(&pieces), sizeof pieces);
  std::array<int, 16> counts = {};
  for (int index = 0; index < 32; ++index) {
    const int nibble = pieces.nibble(index);
    if (index >= Count(pieces.occupied) && nibble != 0) return false;
    ++counts[nibble];
  }
  return counts[kKing] == 1 && counts[kKing | PackedPieces::kSecondSide] == 1 &&
         absl::StrContains(bytes.substr(0, sizeof(BulletBoard)), '\0');
}

ViriBoard ViriStart(const Position& position, Result result) {
  ViriBoard board;
  for (const Square square : Squares(position.occupied())) {
    const Piece piece = position.at(square);
    const bool castles = Contains(position.castling_rooks(), square);
    board.pieces.Add(square,
                     castles ? PackedPieces::kCastlingRook : int{TypeOf(piece)},
                     ColorOf(piece) == kBlack);
  }
  board.turn_and_en_passant = position.turn() << 7 | position.en_passant();
  board.halfmove_clock = std::min(position.halfmove_clock(), UINT8_MAX);
  board.fullmove_number = std::min(position.fullmove_number(), UINT16_MAX);
  board.white_half_points = HalfPoints(result);
  return board;
}

}  // namespace

Move StandInMove(const Position& position) {
  const MoveList moves = LegalMoves(position);
  const auto quiet = std::ranges::find_if(moves, [&](Move move) {
    return move.kind() == Move::kNormal && !position.IsCapture(move);
  });
  return quiet != moves.end() ? *quiet : moves.empty() ? kNoMove : moves[0];
}

std::string ToText(const TrainingPosition& labelled) {
  constexpr std::array kPoints = {"0.0", "0.5", "1.0"};
  return absl::StrCat(ToFen(labelled.position), " | ", labelled.white_score,
                      " | ", kPoints[HalfPoints(labelled.result)], "\n");
}

std::string ToBullet(const TrainingPosition& labelled) {
  const Position& position = labelled.position;
  if (position.occupied() == position.pieces(kKing)) return "";
  const Color us = position.turn();
  const Bitboard seen = us == kWhite ? position.occupied()
                                     : __builtin_bswap64(position.occupied());
  BulletBoard board;
  for (const Square square : Squares(seen)) {
    const Piece piece = position.at(Relative(us, square));
    board.pieces.Add(square, TypeOf(piece), ColorOf(piece) != us);
  }
  board.score = static_cast<int16_t>(MoverScore(labelled));
  board.half_points = HalfPoints(labelled.result, us);
  board.own_king = Relative(us, position.king(us));
  board.their_king = Relative(~us, position.king(~us));
  return BytesOf(board);
}

std::string ToPlain(const TrainingPosition& labelled) {
  const Position position = WithStandardCastling(labelled.position);
  const Move move = labelled.best_move;
  if (NeedsLostCastlingRight(position, move)) return "";
  return absl::StrCat(
      "fen ", ToFen(position), "\nmove ", ToUci(move), "\nscore ",
      Rescaled(MoverScore(labelled), kStockfishUnits), "\nply ",
      position.game_ply(), "\nresult ",
      HalfPoints(labelled.result, position.turn()) - 1, "\ne\n");
}

std::string PositionFileStart() {
  data::PositionFile file;
  file.set_format_version(kPositionFileVersion);
  return file.SerializeAsString();
}

std::string ToPositionFileEntry(const TrainingPosition& labelled) {
  data::PositionFile file;
  data::LabelledPosition& message = *file.add_positions();
  message.set_fen(ToFen(labelled.position));
  message.set_score(labelled.white_score);
  message.set_best_move(BestMoveText(labelled));
  message.set_result(static_cast<float>(HalfPoints(labelled.result)) / 2);
  return file.SerializeAsString();
}

std::string ToViri(const StoredGame& game) {
  if (!game.result) return "";
  std::string bytes;
  bool in_run = false;
  for (const auto& [position, move, score] : game.plies) {
    if (score && !in_run) bytes += BytesOf(ViriStart(position, *game.result));
    if (score) bytes += BytesOf(ViriPly{ToViriMove(move), *score});
    if (!score && in_run) bytes += BytesOf(ViriPly{});
    in_run = score.has_value();
  }
  return in_run ? bytes + BytesOf(ViriPly{}) : bytes;
}

std::string ToBinpackChains(const StoredGame& game) {
  if (!game.result) return "";
  std::string bytes;
  BinpackChain chain;
  for (const auto& [played_from, move, score] : game.plies) {
    const Position position = WithStandardCastling(played_from);
    if (!score || NeedsLostCastlingRight(position, move)) {
      bytes += chain.Finish();
      continue;
    }
    chain.Add(position, move,
              Rescaled(MoverScore({position, move, *score, *game.result}),
                       kStockfishUnits),
              HalfPoints(*game.result, position.turn()) - 1);
  }
  return bytes + chain.Finish();
}

bool IsEncoded(absl::string_view head) {
  const absl::string_view line = head.substr(0, head.find('\n'));
  return (KindOf(head) == FileKind::kPositions &&
          std::ranges::count(line, '|') == 2) ||
         (absl::StartsWith(head, "fen ") &&
          absl::StrContains(head, "\nply ")) ||
         absl::StartsWith(head, PositionFileStart()) ||
         absl::StartsWith(head, kBinpackMagic) || StartsWithPackedPieces(head);
}

}  // namespace basil
