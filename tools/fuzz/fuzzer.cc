// libFuzzer's entry point. The environment variable BASIL_FUZZ names the
// target, because libFuzzer owns the command line.

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "absl/strings/string_view.h"
#include "engine/base/check.h"
#include "tools/fuzz/targets.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
  static const auto* const target = std::ranges::find(
      basil::kFuzzTargets, absl::NullSafeStringView(std::getenv("BASIL_FUZZ")),
      &basil::FuzzTarget::name);
  BASIL_CHECK(target != std::end(basil::kFuzzTargets));
  target->run({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
