// The flags that `train` and `improve` share.

#pragma once

#include "absl/status/statusor.h"
#include "tools/train/architecture_choice.h"
#include "tools/train/trainer.h"

namespace basil {

// The architecture flags that were given.
absl::StatusOr<ArchitectureChoice> ArchitectureFromFlags();

// Sets the target, the schedule, the screen, the batch size and the weight
// decay.
absl::Status ReadRecipeFlags(TrainOptions& options);

}  // namespace basil
