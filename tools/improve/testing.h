// Tiny runs of the loop, for tests.

#pragma once

#include <string>
#include <vector>

#include "tools/improve/loop.h"

namespace basil {

inline bool Never() { return false; }
inline void Ignore(const std::string&) {}

ImproveOptions TinyRun(const std::string& name, const std::string& start);

// Returns the notices.
std::vector<std::string> Finish(const ImproveOptions& options);

improve::History HistoryOf(ImproveOptions options);

}  // namespace basil
