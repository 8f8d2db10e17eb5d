// The answers to a suite as entries of a journal, so that a run can be resumed.

#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/run/settings.h"
#include "nlohmann/json.hpp"
#include "tools/epd/suite_runner.h"

namespace basil {

// What must stay the same for a run to be resumed.
Settings SettingsOf(const SuitePlan& plan);
Settings SettingsFromText(absl::string_view text);

nlohmann::json SaveAnswers(std::span<const Answer> answers);
// None if the entry holds something else.
std::vector<Answer> RestoreAnswers(const Problem& problem,
                                   const nlohmann::json& entry);

}  // namespace basil
