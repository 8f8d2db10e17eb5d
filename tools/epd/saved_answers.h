// The answers to a suite as entries of a journal, so that a run can be resumed.

#pragma once

#include <span>
#include <string>
#include <vector>

#include "nlohmann/json.hpp"
#include "tools/epd/examiner.h"

namespace basil {

// What must stay the same for a run to be resumed.
std::string SettingsOf(const SuitePlan& plan);

nlohmann::json SaveAnswers(std::span<const Answer> answers);
std::vector<Answer> RestoreAnswers(const Problem& problem,
                                   const nlohmann::json& entry);

}  // namespace basil
