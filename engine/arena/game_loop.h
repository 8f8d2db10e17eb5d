// Plays one game between two players. Self-play, duels and matches differ only
// in their players and in what they keep of the game.

#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/arena/adjudicator.h"
#include "engine/game/game.h"
#include "engine/tablebase/tablebase.h"

namespace basil {

// A fault that loses the game.
struct Forfeit {
  Color loser;
  Ending fault;
  std::string details;
};

// A legal move, or a forfeit by either side. With neither, the player was
// stopped.
struct Turn {
  Move move = kNoMove;
  std::optional<int> score = {};  // The mover's, in centipawns.
  std::optional<Forfeit> forfeit = {};
};

class Player {
 public:
  virtual ~Player() = default;

  virtual Turn TakeTurn(const Game& game) = 0;
  // The opponent is about to take its turn.
  virtual void Ponder(const Game& /*game*/) {}
};

// An engine that fails in game after game is broken, and ends the run.
class FaultCount {
 public:
  absl::Status AddGame(bool failed);
  bool last_failed() const { return in_a_row_ > 0; }

 private:
  int in_a_row_ = 0;
};

// What may end a game before the rules do.
struct Adjudication {
  std::optional<AdjudicationRules> by_scores = AdjudicationRules();
  const Tablebase* tablebase = nullptr;
};

struct FinishedGame {
  Game game;
  // One for each move.
  std::vector<std::optional<int>> white_scores = {};
  Outcome outcome = {};
  std::optional<Forfeit> forfeit = {};
};

// `players` are White and Black, and may be the same. `start` must not be the
// end of a game. Cancelled if `stop` says so, and an error if the tablebase is
// damaged.
absl::StatusOr<FinishedGame> PlayGame(const std::array<Player*, 2>& players,
                                      const Position& start,
                                      const Adjudication& adjudication,
                                      const std::function<bool()>& stop);

}  // namespace basil
