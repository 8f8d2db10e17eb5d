#include "datagen/format/testing.h"

#include "datagen/format/reader.h"
#include "datagen/format/record.h"
#include "engine/base/check.h"
#include "engine/base/random.h"
#include "engine/board/movegen.h"
#include "engine/notation/testing.h"

namespace basil {

StoredGame ScoredGame(const Position& start, absl::string_view moves,
                      const std::vector<int>& white_scores,
                      std::optional<Result> result) {
  StoredGame stored = {.start = start, .result = result};
  const Game game = GameOf(moves, start);
  Position position = start;
  for (const Move move : game.moves()) {
    const size_t index = stored.plies.size();
    stored.plies.push_back({position, move, std::nullopt});
    if (index < white_scores.size()) {
      stored.plies.back().white_score = white_scores[index];
    }
    position.Play(move);
  }
  return stored;
}

std::vector<StoredGame> RandomGames(int count, int max_plies) {
  Random random(1);
  std::vector<StoredGame> games(count);
  for (int number = 0; number < count; ++number) {
    StoredGame& stored = games[number];
    stored.number = number;
    stored.result = static_cast<Result>(random.Below(3));
    if (number % 2) {
      stored.start =
          *Position::FromSetup(Chess960Setup(random.Below(kChess960Count)));
    }
    Game game(stored.start);
    while (std::ssize(stored.plies) < max_plies && !game.outcome()) {
      const MoveList moves = LegalMoves(game.position());
      const Move move = moves[random.Below(moves.size())];
      stored.plies.push_back({game.position(), move, random.Below(201) - 100});
      game.Play(move);
    }
  }
  return games;
}

std::string GameFileBytes(const std::vector<StoredGame>& games) {
  data::Header header;
  header.set_format_version(kDataFormatVersion);
  std::string bytes = RecordBytes(header);
  for (const StoredGame& game : games) bytes += RecordBytes(game);
  return bytes;
}

std::vector<StoredGame> GamesIn(const std::string& path) {
  std::vector<StoredGame> games;
  const auto keep = [&](const StoredGame& game, const RecordPlace&) {
    games.push_back(game);
    return absl::OkStatus();
  };
  BASIL_CHECK(ReadGames({path}, {.on_game = keep}).ok());
  return games;
}

}  // namespace basil
