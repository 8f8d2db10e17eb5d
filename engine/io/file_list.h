// Turns the files and folders that a user names into a list of files.

#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"

namespace basil {

// Each file in `paths` and, in order of name, each file under a folder in
// `paths` whose name ends in one of `extensions`, perhaps followed by that of a
// compressed format. So is a zip archive of any name that holds such games. No
// file is listed twice. A missing path or a folder with no such file is an
// error.
absl::StatusOr<std::vector<std::string>> ListFiles(
    const std::vector<std::string>& paths,
    const std::vector<std::string>& extensions = {".pb"});

}  // namespace basil
