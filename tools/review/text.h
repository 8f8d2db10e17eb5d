// Words for people.

#pragma once

#include <span>
#include <string>

namespace basil {

// Such as "a, b and c".
std::string ListInWords(std::span<const std::string> items);

}  // namespace basil
