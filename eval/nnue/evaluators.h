// The two ways to keep a network's first layer up to date during a search. The
// network must outlive the evaluator.

#pragma once

#include <memory>

#include "eval/evaluator.h"
#include "eval/nnue/network.h"

namespace basil {

// For a network without relations.
std::unique_ptr<Evaluator> NewPieceSquareEvaluator(const Network& network);

// For a network with them.
std::unique_ptr<Evaluator> NewRelationEvaluator(const Network& network);

}  // namespace basil
