#include <excpt.h>

#include "engine/tablebase/crash_guard.h"

namespace basil {

CrashGuard::CrashGuard() = default;

[[gnu::noinline]] bool CrashGuard::Survives(
    absl::FunctionRef<void()> work) const {
  // Only a fault inside a call is caught, so this must stay one.
  __try {
    [[clang::noinline]] work();
    return true;
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    return false;
  }
}

}  // namespace basil
