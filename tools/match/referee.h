// Plays one game between two running engines: keeps the clocks, checks the
// moves, and says who won and why.

#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "engine/game/adjudicator.h"
#include "engine/pgn/record.h"
#include "engine/tablebase/tablebase.h"
#include "tools/uci_client/uci_engine.h"

namespace basil {

enum class Termination : uint8_t {
  kCheckmate,
  kStalemate,
  kInsufficientMaterial,
  kFiftyMoves,
  kRepetition,
  kAdjudicatedWin,
  kAdjudicatedDraw,
  kTablebase,
  // The faults, each of which loses the game.
  kTimeLoss,
  kIllegalMove,
  kCrash,
  kHang,
};
inline constexpr int kTerminationCount = 12;

constexpr bool IsFault(Termination termination) {
  return termination >= Termination::kTimeLoss;
}

// Such as "fifty moves".
absl::string_view TerminationName(Termination termination);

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

struct Player {
  const EngineSpec* spec;
  UciEngine* engine;
};

struct PlayedGame {
  // After a fault, the side at fault.
  Color loser() const {
    return record.result == Result::kWhiteWins ? kBlack : kWhite;
  }

  PgnGame record;
  Termination termination = Termination::kCheckmate;
  std::string reason;                    // In words, with a fault's details.
  std::array<SearchTotals, 2> searches;  // By colour.
};

// `players` are White and Black. An engine ponders if its spec enables Ponder.
// Fails only with kCancelled, on Ctrl-C or once `abandon` is set.
absl::StatusOr<PlayedGame> PlayGame(const std::array<Player, 2>& players,
                                    const Position& start,
                                    const GameRules& rules,
                                    const std::atomic<bool>& abandon);

}  // namespace basil
