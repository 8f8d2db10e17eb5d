// Stored games as labelled positions, for tuners and trainers. The filter is
// applied while reading, so a new filter needs no new games.
//
//   ReadTrainingGames(paths, {}, [&](const TrainingGame& game) {
//     auto& set = game.HeldOut(0.02) ? validation : training;
//     for (const TrainingPosition& kept : game.positions) set.Add(kept);
//     return absl::OkStatus();
//   });

#pragma once

#include <climits>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "datagen/format/fault.h"
#include "datagen/format/reader.h"
#include "engine/board/position.h"
#include "engine/game/game.h"

namespace basil {

// Beyond this a score stands for a mate or a known win, not for an advantage.
inline constexpr int kMaxQuietScore = 5000;

// Whether an evaluation could be expected to match the search's score: there is
// no check, the best move, if known, neither captures nor promotes, and the
// score is within kMaxQuietScore.
bool IsQuiet(const Position& position, Move best_move, int score);

// Bounds are inclusive.
struct PositionFilter {
  bool Keeps(const Position& position, Move best_move, int score) const;
  bool operator==(const PositionFilter&) const = default;

  bool quiet_only = true;
  int max_score = INT_MAX;  // For either side.
  int min_ply = 0;          // As Position::game_ply counts.
  int max_ply = INT_MAX;
  int min_pieces = 2;  // Kings and pawns included.
  int max_pieces = 32;
  // If false, a game without a result is kept too, as if it were a draw.
  bool needs_result = true;
};

struct TrainingPosition {
  const Position& position;
  Move best_move;
  int white_score;
  Result result;
  int index = 0;  // Among the stored game's plies.
};

// The scored positions that `filter` keeps. They refer to `game`.
std::vector<TrainingPosition> KeptPositions(const StoredGame& game,
                                            const PositionFilter& filter);

// Valid only during the call that receives it.
struct TrainingGame {
  // True for about `share` of all games: the same ones in every run, however
  // the files are ordered or merged.
  bool HeldOut(double share) const {
    return static_cast<double>(hash >> 11) * 0x1p-53 < share;
  }

  uint64_t hash;
  std::span<const TrainingPosition> positions;
  // With the plies that the filter left out.
  const StoredGame* stored = nullptr;
};

// Streams the games in `paths`, which are files or folders, that have any
// KeptPositions. An error from `visit` stops the reading and is returned.
absl::Status ReadTrainingGames(
    const std::vector<std::string>& paths, const PositionFilter& filter,
    const std::function<absl::Status(const TrainingGame&)>& visit,
    const FaultHandler& on_fault = StopAtDamage);

}  // namespace basil
