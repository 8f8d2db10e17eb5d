// `match --change`: from two revisions of an engine's source to a verdict.

#pragma once

#include <functional>
#include <string>

#include "absl/status/status.h"
#include "engine/run/program.h"

namespace basil {

// Plays the engines as the flags say, in a folder from which it resumes, and
// sets `verdict` to the lines about its SPRT.
using MatchPlayer = std::function<absl::Status(
    const Arguments& engines, const std::string& folder, std::string& verdict)>;

// `revisions` are the base and the change, either of which may be left out. An
// empty `folder` means the repository's own, in the user's cache.
absl::Status TestChange(Arguments revisions, std::string folder,
                        const MatchPlayer& play);

}  // namespace basil
