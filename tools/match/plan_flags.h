// The flags that say what match to play.

#pragma once

#include <string>

#include "absl/flags/declare.h"
#include "absl/status/statusor.h"
#include "engine/io/program.h"
#include "tools/referee/match.h"

ABSL_DECLARE_FLAG(std::string, openings);

namespace basil {

absl::StatusOr<MatchPlan> PlanFromFlags(const Arguments& arguments, bool begun);

}  // namespace basil
