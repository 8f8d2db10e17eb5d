// The flags that say what match to play.

#pragma once

#include <string>

#include "absl/flags/declare.h"
#include "absl/status/statusor.h"
#include "engine/arena/match.h"
#include "engine/run/program.h"

ABSL_DECLARE_FLAG(std::string, openings);

namespace basil {

absl::StatusOr<MatchPlan> PlanFromFlags(const Arguments& arguments, bool begun);

}  // namespace basil
