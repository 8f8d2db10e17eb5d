// Perft on several threads, stopping promptly on Ctrl-C, and the suites of
// expected counts that it is checked against.

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/board/position.h"

namespace basil {

// Far past kMaxPerftDepth, for positions where nearly every move is forced.
inline constexpr int kMaxSuiteDepth = 255;

struct PerftJob {
  bool Mismatches() const { return counted && expected && counted != expected; }

  Position position;
  int depth = 0;
  std::optional<uint64_t> expected = {};
  std::optional<uint64_t> counted = {};
};

// A job for each count in an EPD file with lines like `FEN ;D1 20 ;D2 400`.
absl::StatusOr<std::vector<PerftJob>> ReadPerftSuite(
    const std::string& path, const std::string& encoding = "");

// Fills in `counted`, which an interrupted job is left without. `on_nodes` is
// told the running total every few milliseconds, one call at a time.
void CountAll(std::vector<PerftJob>& jobs, int threads,
              const std::function<void(uint64_t)>& on_nodes);

}  // namespace basil
