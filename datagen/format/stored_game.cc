#include "datagen/format/stored_game.h"

#include <cstdlib>

#include "absl/strings/str_cat.h"
#include "datagen/format/record.h"
#include "engine/base/random.h"
#include "engine/base/status_macros.h"
#include "engine/board/movegen.h"
#include "engine/notation/fen.h"

namespace basil {
namespace {

static_assert(kKnight == 1 && kQueen == 4, "promotions are stored as these");

uint32_t EncodeMove(Move move) {
  const int promotion = move.kind() == Move::kPromotion ? move.promotion() : 0;
  return move.from() | move.to() << 6 | promotion << 12;
}

// The move that `code` would be in `position`, legal or not.
Move DecodeMove(const Position& position, uint32_t code) {
  const auto from = static_cast<Square>(code & 63);
  const auto to = static_cast<Square>(code >> 6 & 63);
  if (const uint32_t promotion = code >> 12) {
    if (promotion > kQueen) return kNoMove;
    return Move::Promotion(from, to, static_cast<PieceType>(promotion));
  }
  if (Contains(position.pieces(position.turn()), to)) {
    return {from, to, Move::kCastling};
  }
  if (to == position.en_passant() && TypeOf(position.at(from)) == kPawn) {
    return {from, to, Move::kEnPassant};
  }
  return {from, to};
}

absl::Status DecodePlies(const data::Game& message, StoredGame& game) {
  Position position = game.start;
  int64_t score = 0;
  game.plies.clear();
  for (int i = 0; i < message.moves_size(); ++i) {
    const Move move = DecodeMove(position, message.moves(i));
    if (!IsLegal(position, move)) {
      return absl::DataLossError(absl::StrCat("illegal move at ply ", i));
    }
    score += message.score_changes(i);
    if (std::abs(score) > kStoredMateScore) {
      return absl::DataLossError(absl::StrCat("score out of range at ply ", i));
    }
    game.plies.push_back({position, move, static_cast<int16_t>(score)});
    position.Play(move);
  }
  for (const uint32_t index : message.unscored_moves()) {
    if (index >= game.plies.size()) {
      return absl::DataLossError("an unscored move lies past the end");
    }
    game.plies[index].white_score.reset();
  }
  return absl::OkStatus();
}

}  // namespace

uint64_t StoredGame::Hash() const {
  uint64_t hash = start.key();
  for (const StoredPly& ply : plies) {
    hash = Random(hash + EncodeMove(ply.move)).Next();
  }
  return hash;
}

std::optional<Outcome> StoredGame::FinalOutcome() const {
  if (plies.empty()) return Game(start).outcome();
  // Nothing before the last capture or pawn move can recur.
  auto ply = plies.end() - 1;
  while (ply != plies.begin() && ply->position.halfmove_clock() > 0) --ply;
  Game game(ply->position);
  for (; ply != plies.end(); ++ply) game.Play(ply->move);
  return game.outcome();
}

data::Ending StoredEnding(Ending ending) {
  // The file's numbers are fixed, and follow the same order.
  static_assert(static_cast<int>(Ending::kTablebase) + 1 == data::TABLEBASE);
  return IsFault(ending)
             ? data::ENDING_UNKNOWN
             : static_cast<data::Ending>(static_cast<int>(ending) + 1);
}

std::string RecordBytes(const StoredGame& game) {
  data::Record record;
  data::Game& message = *record.mutable_game();
  message.set_number(game.number);
  message.set_start_fen(ToFen(game.start));
  int previous = 0;
  for (const StoredPly& ply : game.plies) {
    if (!ply.white_score) message.add_unscored_moves(message.moves_size());
    const int score = ply.white_score.value_or(previous);
    message.add_moves(EncodeMove(ply.move));
    message.add_score_changes(score - previous);
    previous = score;
  }
  if (game.result) {
    message.set_result(static_cast<data::Result>(
        data::BLACK_WINS + static_cast<int>(*game.result)));
  }
  message.set_ending(game.ending);
  message.set_may_stop_early(game.may_stop_early);
  return RecordBytes(record);
}

absl::Status DecodeGame(const data::Game& message, StoredGame& game) {
  if (message.moves_size() > static_cast<int>(kMaxStoredPlies)) {
    return absl::DataLossError("too many moves");
  }
  if (message.moves_size() != message.score_changes_size()) {
    return absl::DataLossError("moves and scores differ in number");
  }
  if (!data::Result_IsValid(message.result())) {
    return absl::DataLossError("no such result");
  }
  game.number = message.number();
  game.ending = message.ending();
  game.may_stop_early = message.may_stop_early();
  game.result.reset();
  if (message.result() != data::RESULT_UNKNOWN) {
    game.result = static_cast<Result>(message.result() - data::BLACK_WINS);
  }
  ASSIGN_OR_RETURN(game.start, ParseFen(message.start_fen()));
  return DecodePlies(message, game);
}

}  // namespace basil
