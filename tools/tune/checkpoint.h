// Saves a tuning run after each epoch, so that the same command resumes it.

#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "engine/io/run_folder.h"
#include "eval/handcrafted/weights.h"
#include "tools/tune/optimizer.h"

namespace basil {

// The built-in weights of earlier releases, whose runs must still resume.
Weights FormerBuiltinWeights();

class TuningCheckpoint {
 public:
  static bool IsIn(const RunFolder& folder);

  // `folder` must outlive this. The rest tell one run from another.
  TuningCheckpoint(const RunFolder& folder, const RealWeights& start,
                   const Dataset& dataset, const Objective& objective,
                   const Schedule& schedule);

  // Leaves `state` as it is, unless this run has been saved.
  absl::Status Load(TuningState& state) const;
  absl::Status Save(const TuningState& state) const;
  void Delete() const;

 private:
  const RunFolder& folder_;
  std::string settings_;
};

}  // namespace basil
