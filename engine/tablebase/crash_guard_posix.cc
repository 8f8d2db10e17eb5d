#include <csetjmp>
#include <csignal>

#include "engine/tablebase/crash_guard.h"

namespace basil {
namespace {

// Global because a signal handler can reach nothing else.
thread_local sigjmp_buf* volatile landing = nullptr;

void OnCrash(int signal) {
  if (landing) siglongjmp(*landing, 1);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

CrashGuard::CrashGuard() {
  struct sigaction action = {};
  action.sa_handler = OnCrash;
  // With no signal mask to restore, Survives makes no system call.
  action.sa_flags = SA_NODEFER;
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGABRT}) {
    sigaction(signal, &action, nullptr);
  }
}

bool CrashGuard::Survives(absl::FunctionRef<void()> work) const {
  sigjmp_buf here;
  if (sigsetjmp(here, /*savemask=*/0) != 0) {
    landing = nullptr;
    return false;
  }
  landing = &here;
  work();
  landing = nullptr;
  return true;
}

}  // namespace basil
