// Copies games or positions into a games file, with new scores.

#pragma once

#include <ostream>
#include <string>

#include "absl/status/status.h"
#include "tools/data/scan.h"
#include "tools/data/scorer.h"

namespace basil {

// The games keep their order, so `out` is the run's only state: calling again
// goes on after the games that it holds. Any other file there is refused.
absl::Status RescoreGames(const DataSource& source, const ScoreSources& scorers,
                          int threads, const std::string& out,
                          std::ostream& log);

}  // namespace basil
