// OpenBench's list of parameters to tune. Each line is
//
//   name, int or float, start, min, max, c_end, r_end

#pragma once

#include <vector>

#include "absl/status/statusor.h"
#include "engine/io/line_reader.h"
#include "tools/spsa/spsa.h"

namespace basil {

absl::StatusOr<std::vector<SpsaParameter>> ReadParameterList(LineReader& lines);

}  // namespace basil
