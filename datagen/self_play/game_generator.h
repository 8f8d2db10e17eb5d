// One game of the engine against itself. It depends only on the model, the
// settings, the seed and the game's number, never on the games played before.

#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <span>

#include "absl/status/statusor.h"
#include "datagen/format/games.pb.h"
#include "datagen/format/stored_game.h"
#include "datagen/self_play/self_player.h"
#include "engine/tablebase/tablebase.h"
#include "eval/evaluator.h"

namespace basil {

// One for each thread.
class GameGenerator {
 public:
  // `header` gives the seed and the settings. It, `book` and any `tablebase`
  // must outlive this. Only plausible plies need an `evaluator`.
  GameGenerator(std::unique_ptr<SelfPlayer> player, const data::Header& header,
                std::span<const Position> book, const Tablebase* tablebase,
                std::unique_ptr<Evaluator> evaluator);

  // Gives up with a cancelled status once `stop` is set.
  absl::StatusOr<StoredGame> Play(uint64_t number,
                                  const std::atomic<bool>& stop);

 private:
  const data::Settings& settings_;
  uint64_t seed_;
  std::span<const Position> book_;
  const Tablebase* tablebase_;
  std::unique_ptr<SelfPlayer> player_;
  std::unique_ptr<Evaluator> evaluator_;
};

// Basil's search, in this process.
std::unique_ptr<SelfPlayer> NewSearchSelfPlayer(
    std::shared_ptr<const Model> model, const data::Settings& settings);

// Changes with nearly any change to the search or the evaluation.
uint64_t EngineSignature(std::shared_ptr<const Model> model);

}  // namespace basil
