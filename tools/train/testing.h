// A network's output, loss and gradient by plain arithmetic. Training uses a
// Backpropagator, which must match these.

#pragma once

#include <span>

#include "tools/train/example.h"
#include "tools/train/real_network.h"

namespace basil {

// For the side to move, in units of the centipawn scale.
float RealOutput(const RealNetwork& network, const Example& example);

// The summed loss. Also adds its gradient to `gradient`, unless that is null.
double Backpropagate(const RealNetwork& network,
                     std::span<const Example> examples, const Target& target,
                     RealNetwork* gradient);

}  // namespace basil
