// SPSA's games between two copies of any UCI engine.

#pragma once

#include <ostream>
#include <span>

#include "absl/status/status.h"
#include "tools/referee/match.h"
#include "tools/spsa/spsa.h"

namespace basil {

// Whether the engine has each parameter as an option, with room for its range.
absl::Status CheckParameters(const MatchPlan& plan,
                             std::span<const SpsaParameter> parameters,
                             std::ostream& log);

// Each round is the match in `plan`, from openings of its own. Faults go to
// `log`. All three must outlive the contest.
RealContest UciContest(MatchPlan& plan,
                       std::span<const SpsaParameter> parameters,
                       std::ostream& log);

}  // namespace basil
