// Plays one game between two running engines: keeps their clocks, checks their
// moves, and records the game.

#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/arena/adjudicator.h"
#include "engine/arena/game_loop.h"
#include "engine/arena/uci_client/uci_engine.h"
#include "engine/pgn/record.h"
#include "engine/tablebase/tablebase.h"

namespace basil {

struct GameRules {
  std::optional<AdjudicationRules> adjudication = AdjudicationRules();
  // If set, a game ends once it knows the result.
  std::shared_ptr<const Tablebase> tablebase = nullptr;
  // How far a clock may run below zero.
  Seconds time_margin{0};
  // An engine hangs if it takes this long to start, or to move without a clock
  // (beyond any movetime).
  Seconds timeout{60};
};

struct UciSeat {
  const EngineSpec* spec;
  UciEngine* engine;
};

struct PlayedGame {
  PgnGame record;
  Ending termination = Ending::kCheckmate;
  std::string reason;                    // In words, with a fault's details.
  std::array<SearchTotals, 2> searches;  // By colour.
  std::vector<std::optional<ReportedScore>> scores = {};  // Each mover's.
  std::optional<Color> at_fault = {};
};

// `seats` are White's and Black's, and may be the same. An engine ponders if
// its spec enables Ponder. Cancelled on Ctrl-C or once `abandon` is set.
absl::StatusOr<PlayedGame> PlayGame(const std::array<UciSeat, 2>& seats,
                                    const Position& start,
                                    const GameRules& rules,
                                    const std::atomic<bool>& abandon);

}  // namespace basil
