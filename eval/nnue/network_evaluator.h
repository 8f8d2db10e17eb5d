// Keeps a network's first layer up to date during a search.

#pragma once

#include <memory>

#include "eval/evaluator.h"
#include "eval/nnue/network.h"

namespace basil {

// The network must outlive the evaluator.
std::unique_ptr<Evaluator> NewNetworkEvaluator(const Network& network);

}  // namespace basil
