// The text file of handcrafted weights, as the tuner writes it and as
// `EvalFile` and the build read it. See docs/evaluation.md for the format.

#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/io/line_reader.h"
#include "eval/handcrafted/terms.h"

namespace basil {

inline constexpr int kMaxWeight = 5000;

// The checked-in weights.txt.
Weights BuiltinWeights();

// A term that the file lacks gets zeros, so a file stays valid, and means the
// same, when terms are added later.
absl::StatusOr<Weights> ReadWeights(LineReader reader);

// Each line of `comment` goes on top, behind a #.
std::string FormatWeights(const Weights& weights, absl::string_view comment);

}  // namespace basil
