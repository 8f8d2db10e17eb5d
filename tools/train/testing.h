// Material for the tests of training, and a network's output, loss and gradient
// by plain arithmetic, which a Backpropagator must match.

#pragma once

#include <span>
#include <string>
#include <vector>

#include "tools/train/example.h"
#include "tools/train/real_network.h"

namespace basil {

// A progress report that never asks to stop.
inline bool GoOn(const std::string& /*progress*/) { return true; }

std::vector<Example> RandomExamples(int count);

// With no weight zero, and with some neurons at the ceiling.
RealNetwork BusyNetwork(Architecture shape);

// For the side to move, in units of the centipawn scale.
float RealOutput(const RealNetwork& network, const Example& example);

// The summed loss. Also adds its gradient to `gradient`, unless that is null.
double Backpropagate(const RealNetwork& network,
                     std::span<const Example> examples, const Target& target,
                     RealNetwork* gradient);

}  // namespace basil
