// Fits the win-chance model, and checks it against other games.

#pragma once

#include <string>
#include <vector>

#include "eval/wdl/wdl.h"
#include "tools/wdl/outcome_counts.h"

namespace basil {

// By least squares, which a few swindles from lost positions cannot drag about
// as they would a likelihood.
WdlModel FitWdlModel(const OutcomeCounts& counts);

// The positions whose predicted chance lies in one tenth of the range.
struct Tenth {
  double positions = 0;
  double predicted = 0;
  double observed = 0;
};

// Empty tenths are left out. One side's loss is the other's win.
struct Calibration {
  static Calibration Of(const WdlModel& model, const OutcomeCounts& counts);

  std::string Table() const;
  std::string Chart() const;

  std::vector<Tenth> wins;
  std::vector<Tenth> draws;
  std::vector<Tenth> points;
};

// The model as the text of a file in eval/wdl.
std::string SourceOf(const WdlModel& model);

}  // namespace basil
