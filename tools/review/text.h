// Users' text on its way into the page.

#pragma once

#include <span>
#include <string>

#include "absl/strings/string_view.h"

namespace basil {

// PGN's standard says Latin-1, and most files today are UTF-8: text that is not
// the second is taken as the first.
std::string ToUtf8(absl::string_view text);

// Such as "a, b and c".
std::string ListInWords(std::span<const std::string> items);

}  // namespace basil
