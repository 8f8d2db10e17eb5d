// Examples that teach a network to score as another evaluator does. A label
// costs one evaluation instead of a search, so they never run out.

#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "eval/evaluator.h"
#include "tools/train/examples.h"

namespace basil {

// For each example, a position up to a few random moves away, much as a search
// would visit, with the score that `teacher` gives it and no result.
std::vector<Example> Imitations(std::span<const Example> examples,
                                const Model& teacher, uint64_t seed);

// A teacher whose score is `share` of the second's and the rest the first's.
// Two evaluators that err in different ways are better together than either.
std::shared_ptr<const Model> Blend(std::shared_ptr<const Model> first,
                                   std::shared_ptr<const Model> second,
                                   float share);

}  // namespace basil
