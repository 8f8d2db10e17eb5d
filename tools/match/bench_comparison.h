// What `ENGINE bench` shows of two builds.

#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace basil {

// The last count of nodes, in any of the forms that OpenBench takes.
absl::StatusOr<uint64_t> BenchNodesIn(absl::string_view output);

absl::StatusOr<uint64_t> BenchNodes(const std::string& engine);

inline constexpr size_t kBenchPairs = 20;

// Such as "+1.2% +/- 0.4%", with a 95% interval. Each ratio is the base's time
// over the new build's.
std::string DescribeSpeedUp(std::span<const double, kBenchPairs> ratios);

// Runs the two in turns, so that the machine's moods touch both alike.
absl::StatusOr<std::string> CompareSpeed(const std::string& engine,
                                         const std::string& base);

}  // namespace basil
