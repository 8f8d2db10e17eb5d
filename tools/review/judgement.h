// How bad a move is, from the scores of the best move and the played one. The
// curves and thresholds are those that Lichess publishes, so that a blunder
// here is what players know as a blunder.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/board/position.h"
#include "engine/pgn/score_comment.h"

namespace basil {

enum class Severity : uint8_t { kInaccuracy, kMistake, kBlunder };

struct SeverityInfo {
  const char* name;
  uint8_t nag;
  double least_loss;  // In points of WinningChances.
};

inline constexpr auto kSeverities = std::to_array<SeverityInfo>(
    {{"Inaccuracy", 6, 5}, {"Mistake", 2, 10}, {"Blunder", 4, 15}});

constexpr const SeverityInfo& InfoOf(Severity severity) {
  return kSeverities[static_cast<int>(severity)];
}

// From 0 to 100, for the side whose search score it is.
double WinningChances(int score);

// Both scores are the mover's. Nothing for a move that is good enough.
std::optional<Severity> JudgeMove(int best, int played);

// What a move costs in accuracy's terms, where no score counts for more than
// ten pawns. Both scores are the mover's.
double LostChances(int best, int played);

// From 0 to 100, for one side's LostChances: at least one.
double Accuracy(std::span<const double> losses);

// A search score from either side's view, with a mate in moves.
ReportedScore AsReported(int score);

enum class Phase : uint8_t { kOpening, kMiddlegame, kEndgame };
inline constexpr std::array kPhaseNames = {"Opening", "Middlegame", "Endgame"};

Phase PhaseOf(const Position& position, int plies_played);

}  // namespace basil
