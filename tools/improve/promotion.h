// Whether a candidate has proved itself stronger than the champion.

#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "absl/status/statusor.h"
#include "engine/arena/duel.h"
#include "engine/arena/statistics/statistics.h"

namespace basil {

// At `nodes` a move if the two are networks of one shape. Otherwise the
// candidate gets the time that the rival takes for those.
Duel FairDuel(std::shared_ptr<const Model> candidate,
              std::shared_ptr<const Model> rival, uint64_t nodes, uint64_t seed,
              int threads);

// Adds a few seconds' games to `pairs`, up to `max_games` in all. Cancelled if
// `stop` says so.
absl::StatusOr<Pentanomial> PlayOn(const Duel& duel, Pentanomial pairs,
                                   int max_games,
                                   const std::function<bool()>& stop);

enum class DuelVerdict : uint8_t { kPlayOn, kReject, kPromote };

// May be asked after every pair. A candidate that is only as strong as the
// champion is promoted less than one time in twenty, however long the duel.
DuelVerdict JudgeDuel(const Pentanomial& pairs, int max_games);

}  // namespace basil
