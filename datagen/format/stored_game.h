// A game as the engine's types see it, to and from its protobuf message.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "datagen/format/games.pb.h"
#include "engine/board/position.h"
#include "engine/game/game.h"

namespace basil {

// Fixed by the file format, whatever the search comes to use.
inline constexpr int kStoredMateScore = 32000;

// Longer than the fifty-move rule allows, and well within a record's size.
inline constexpr size_t kMaxStoredPlies = 20'000;

struct StoredPly {
  Position position;  // Before the move.
  Move move;
  std::optional<int16_t> white_score;

  bool operator==(const StoredPly&) const = default;
};

struct StoredGame {
  // The same for equal games, in any file, and evenly spread.
  uint64_t Hash() const;
  // What the rules say of the position after the last move.
  std::optional<Outcome> FinalOutcome() const;

  bool operator==(const StoredGame&) const = default;

  uint64_t number = 0;
  Position start = Position::Start();
  std::vector<StoredPly> plies = {};
  std::optional<Result> result = std::nullopt;
  data::Ending ending = data::ENDING_UNKNOWN;
  // As a stretch of a game in a .binpack may. The result is still the game's.
  bool may_stop_early = false;
};

data::Ending StoredEnding(Ending ending);

// The bytes to add to a file. The game has at most kMaxStoredPlies.
std::string RecordBytes(const StoredGame& game);

// Replays `message` into `game`, whose memory it reuses. Refuses anything but
// legal moves from a playable position.
absl::Status DecodeGame(const data::Game& message, StoredGame& game);

}  // namespace basil
