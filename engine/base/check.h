// Checks of the program's own logic. Bad input gets an absl::Status instead.

#pragma once

#include <cstdio>
#include <cstdlib>

namespace basil {

[[noreturn]] inline void FailCheck(const char* file, int line,
                                   const char* condition) {
  std::fprintf(stderr, "%s:%d: check failed: %s\n", file, line, condition);
  std::abort();
}

}  // namespace basil

#define BASIL_CHECK(condition) \
  ((condition) ? void() : ::basil::FailCheck(__FILE__, __LINE__, #condition))

// For hot paths: checked only under --config=asan.
#ifdef BASIL_DEBUG_CHECKS
#define BASIL_DCHECK(condition) BASIL_CHECK(condition)
#else
#define BASIL_DCHECK(condition) static_cast<void>(false && (condition))
#endif
