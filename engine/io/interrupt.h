// Ctrl-C, as something that long work polls.

#pragma once

#include "absl/status/status.h"

namespace basil {

// From now on, SIGINT, SIGTERM and SIGHUP only set Interrupted, and end any
// wait for input. A second Ctrl-C ends the process at once.
void CatchInterrupts();

bool Interrupted();
// The same as a status: cancelled, once it is.
absl::Status CheckInterrupt();

}  // namespace basil
