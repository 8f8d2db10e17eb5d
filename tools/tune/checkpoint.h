// A tuning run after an epoch, from which the same command resumes.

#pragma once

#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "engine/run/settings.h"
#include "tools/tune/optimizer.h"

namespace basil {

struct TuningCheckpoint {
  static constexpr const char* kFileName = "tuning.ckpt";

  // Nothing if the folder has none.
  static absl::StatusOr<std::optional<TuningCheckpoint>> Load(
      const std::string& folder);
  absl::Status Save(const std::string& folder) const;

  Settings settings;
  // Releases up to fe7e59b did not store it.
  std::optional<Weights> start;
  TuningState state;
};

}  // namespace basil
