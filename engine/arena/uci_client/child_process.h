// Another program, spoken to in lines through its standard input and output.
// No call waits past its deadline, and each tells three failures apart:
//
//   kDeadlineExceeded   the child is too slow
//   kAborted            the child has ended; the message says how
//   kCancelled          the user pressed Ctrl-C

#pragma once

#include <sys/types.h>

#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace basil {

using Seconds = std::chrono::duration<double>;
using Instant = std::chrono::time_point<std::chrono::steady_clock, Seconds>;

inline Instant Now() { return std::chrono::steady_clock::now(); }

class ChildProcess {
 public:
  // `command` is a program, as a path or a name in PATH, and its arguments. No
  // shell sees it. The child has its own process group, out of reach of the
  // terminal's Ctrl-C, and is killed if the thread that started it ends.
  static absl::StatusOr<std::unique_ptr<ChildProcess>> Start(
      std::vector<std::string> command);

  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  // Gives the child a moment to leave, then kills its whole group.
  ~ChildProcess();

  absl::Status Write(absl::string_view text, Instant deadline);

  // The line is valid until the next call. An absurdly long one comes in
  // pieces.
  absl::StatusOr<absl::string_view> ReadLine(Instant deadline);

  // Whether ReadLine has found that it exited with status 0.
  bool succeeded() const { return succeeded_; }

 private:
  struct Pipe {
    int read_end = -1;
    int write_end = -1;
  };

  ChildProcess() = default;
  absl::Status ReadMore(Instant deadline);
  absl::Status Reap(Instant deadline);

  pid_t pid_ = -1;
  // Both ends of the input stay open here, so that writing to a dead child
  // raises no SIGPIPE.
  Pipe input_;
  Pipe output_;
  std::string buffer_;
  size_t consumed_ = 0;
  absl::Status ending_;
  bool succeeded_ = false;
};

}  // namespace basil
