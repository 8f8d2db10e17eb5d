// Highway, set to use the one best instruction set that the build allows.

#pragma once

// Without the first, -march=native fails to compile on AVX-512 machines.
// Without the second, x86-64-v3 and v4 builds silently fall back to SSSE3.
#define HWY_COMPILE_ONLY_STATIC
#define HWY_DISABLE_PCLMUL_AES
// Its assertions would need its compiled library, in unoptimised builds only.
#define HWY_IS_DEBUG_BUILD 0
#include "hwy/highway.h"

namespace basil {

namespace simd = hwy::HWY_NAMESPACE;

inline const char* SimdName() {
  return HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3 ? "AVX-512"
                                                : hwy::TargetName(HWY_TARGET);
}

}  // namespace basil
