#include "tools/review/post_mortem/second_look.h"

namespace basil {

absl::StatusOr<SecondLook> SecondLookBy(const std::string&, std::ostream&) {
  return absl::UnimplementedError("--engine needs Linux");
}

}  // namespace basil
