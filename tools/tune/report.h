// The page that shows what a tuning run did.

#pragma once

#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "eval/handcrafted/terms.h"
#include "tools/tune/optimizer.h"

namespace basil {

inline constexpr const char* kTuningReportTitle = "Tuning report";

// Loss curves, piece-square heat maps, and the weights that moved most.
std::string TuningReport(absl::string_view summary,
                         const std::vector<EpochLoss>& losses,
                         const Weights& before, const Weights& after);

}  // namespace basil
