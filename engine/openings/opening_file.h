// A file of openings as the tools take it.

#pragma once

#include <string>

#include "engine/openings/openings.h"

namespace basil {

// Takes all that OpenText does.
absl::Status ForEachOpening(const std::string& path,
                            const OpeningFormat& format,
                            const OpeningVisitor& visit);

}  // namespace basil
