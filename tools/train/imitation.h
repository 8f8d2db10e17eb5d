// Examples that teach a network to score as another evaluator does. A label
// costs one evaluation instead of a search, so they never run out.

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "eval/evaluator.h"
#include "tools/train/training_set.h"

namespace basil {

// Replaces each unlabelled example by a position up to a few random moves away,
// much as a search would visit, with the score that `teacher` gives it.
std::vector<Example> LabelByTeacher(std::span<const Example> examples,
                                    const Model& teacher, uint64_t seed);

}  // namespace basil
