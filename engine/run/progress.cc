#include "engine/run/progress.h"

#include <cmath>
#include <iostream>

#include "absl/time/time.h"
#include "engine/io/system.h"

namespace basil {

using std::chrono_literals::operator""ms;

Progress::Progress() : terminal_(os::IsTerminal(stderr)) {}

bool Progress::Due() const {
  return Clock::now() - last_shown_ >= (terminal_ ? 500ms : 10'000ms);
}

void Progress::Show(absl::string_view line) {
  Clear();
  std::cerr << line << (terminal_ ? "" : "\n");
  on_screen_ = terminal_;
  last_shown_ = Clock::now();
}

void Progress::Clear() {
  if (on_screen_) std::cerr << "\r\033[K";
  on_screen_ = false;
}

double Progress::seconds() const {
  return std::chrono::duration<double>(Clock::now() - start_).count();
}

std::string FormatSeconds(double seconds) {
  return absl::FormatDuration(absl::Seconds(std::round(seconds)));
}

}  // namespace basil
