// Users' text on its way into the page.

#pragma once

#include <string>

#include "absl/strings/string_view.h"

namespace basil {

// PGN's standard says Latin-1, and most files today are UTF-8: text that is not
// the second is taken as the first.
std::string ToUtf8(absl::string_view text);

}  // namespace basil
