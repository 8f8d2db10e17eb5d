#include "tools/review/text.h"

#include "absl/strings/str_join.h"

namespace basil {
std::string ListInWords(std::span<const std::string> items) {
  if (items.size() < 2) return absl::StrJoin(items, "");
  return absl::StrJoin(items.first(items.size() - 1), ", ") + " and " +
         items.back();
}

}  // namespace basil
