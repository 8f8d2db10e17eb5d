// What a set of games holds: totals, duplicates, results and histograms.

#pragma once

#include <ostream>
#include <string>

#include "absl/status/statusor.h"
#include "tools/data/scan.h"

namespace basil {

// A report for people to read. Memory does not grow with the data.
absl::StatusOr<std::string> DescribeGames(const DataSource& source,
                                          std::ostream& log);

}  // namespace basil
