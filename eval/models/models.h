// An evaluation from a name or a file.

#pragma once

#include <array>
#include <memory>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "eval/evaluator.h"

namespace basil {

inline constexpr std::array kModelNames = {"nnue", "handcrafted", "pesto"};
inline constexpr const char* kDefaultModel = "nnue";

// A built-in model by one of kModelNames, in any letter case, or else the model
// in a network file or a file of handcrafted weights.
absl::StatusOr<std::shared_ptr<const Model>> LoadModel(
    absl::string_view name_or_path);

}  // namespace basil
