// A run's results, for people and for other programs.

#pragma once

#include <span>
#include <string>

#include "engine/search/tuning.h"
#include "tools/spsa/run.pb.h"

namespace basil {

inline constexpr const char* kSpsaPageTitle = "Search parameters";

// As an engine is given it.
std::string ValueText(double value, bool whole);

// How far it is from its start, in standard deviations of a random walk with
// the same steps.
double DeviationsMoved(const spsa::Trajectory& trajectory);
// Lines that name the parameters which have moved by two or more.
std::string MovesBeyondNoise(const spsa::Run& run);

// A chart of each trajectory.
std::string SpsaPage(const spsa::Run& run);

// The latest values as NAME=VALUE,NAME=VALUE, which //tools/match takes.
std::string AsUciOptions(const spsa::Run& run);

// The text of parameters.h, with the latest values as its defaults.
std::string WithNewDefaults(std::string source, const spsa::Run& run);

// A line of `name, int, start, min, max, c_end, r_end` for each.
std::string OpenBenchInput(std::span<const Tunable> parameters, double rate);

}  // namespace basil
