// A status line on standard error: redrawn in place on a terminal, and printed
// now and then into a log. Not thread safe.

#pragma once

#include <chrono>
#include <string>

#include "absl/strings/string_view.h"

namespace basil {

class Progress {
 public:
  Progress();
  ~Progress() { Clear(); }

  // Whether it is time for another line.
  bool Due() const;
  void Show(absl::string_view line);
  // Wipes the line from a terminal, to make room for other output.
  void Clear();

  double seconds() const;

 private:
  using Clock = std::chrono::steady_clock;

  bool terminal_;
  bool on_screen_ = false;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_shown_ = start_;
};

// Such as "45s" or "2h3m10s".
std::string FormatSeconds(double seconds);

}  // namespace basil
