#include "engine/io/interrupt.h"

#include <atomic>
#include <csignal>

#include "engine/io/system.h"

namespace basil {
namespace {

// Global because a signal handler can reach nothing else.
std::atomic<bool> signalled = false;

void OnSignal(int signal) {
  signalled = true;
  if (signal == SIGINT) std::signal(SIGINT, SIG_DFL);
}

}  // namespace

void CatchInterrupts() { os::OnStopSignals(OnSignal); }

bool Interrupted() { return signalled.load(std::memory_order_relaxed); }

absl::Status CheckInterrupt() {
  return Interrupted() ? absl::CancelledError("interrupted") : absl::OkStatus();
}

}  // namespace basil
