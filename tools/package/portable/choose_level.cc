// Runs the fastest build of the engine that this x86-64 processor can.

#include <cpuid.h>

#include <cstdint>

#include "hwy/targets.h"

// clang-format off
namespace basil_sse2 { int RunLevel(int argc, char** argv); }
namespace basil_sse4 { int RunLevel(int argc, char** argv); }
namespace basil_avx2 { int RunLevel(int argc, char** argv); }
namespace basil_pext { int RunLevel(int argc, char** argv); }
namespace basil_avx512 { int RunLevel(int argc, char** argv); }
// clang-format on

namespace {

// AMD's processors before Zen 3 take hundreds of cycles for it.
bool HasSlowPext() {
  constexpr unsigned kZen3Family = 0x19;
  unsigned signature = 0, vendor = 0, unused = 0;
  __get_cpuid(0, &unused, &vendor, &unused, &unused);
  __get_cpuid(1, &signature, &unused, &unused, &unused);
  const unsigned family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
  return vendor != signature_INTEL_ebx && family < kZen3Family;
}

}  // namespace

int main(int argc, char** argv) {
  const int64_t targets = hwy::SupportedTargets();
  if (targets & HWY_AVX3) return basil_avx512::RunLevel(argc, argv);
  if (targets & HWY_AVX2) {
    return HasSlowPext() ? basil_avx2::RunLevel(argc, argv)
                         : basil_pext::RunLevel(argc, argv);
  }
  if (targets & HWY_SSE4) return basil_sse4::RunLevel(argc, argv);
  return basil_sse2::RunLevel(argc, argv);
}
