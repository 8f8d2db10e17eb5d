#include "engine/arena/uci_client/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <cstring>
#include <thread>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "engine/run/program.h"

namespace basil {
namespace {

constexpr size_t kMaxLineBytes = 1 << 16;
constexpr Seconds kTimeToLeave{0.5};

bool OpenPipe(int& read_end, int& write_end) {
  std::array<int, 2> ends;
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return false;
  read_end = ends[0];
  write_end = ends[1];
  return true;
}

void Close(int& descriptor) {
  if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

// Sleeps in short spells, since a signal wakes only one of the threads.
bool ReadySoon(int descriptor, int16_t event, Instant deadline) {
  const double spell = std::clamp((deadline - Now()).count(), 0.0, 0.1);
  pollfd request = {.fd = descriptor, .events = event, .revents = 0};
  return poll(&request, 1, static_cast<int>(std::ceil(1000 * spell))) > 0;
}

absl::Status WaitUntilReady(int descriptor, int16_t event, Instant deadline) {
  while (!Interrupted()) {
    if (ReadySoon(descriptor, event, deadline)) return absl::OkStatus();
    if (Now() >= deadline) return absl::DeadlineExceededError("no answer");
  }
  return absl::CancelledError("interrupted");
}

// Leaves the child unreaped, so that its group's id cannot be reused yet.
bool HasEnded(pid_t child) {
  siginfo_t info = {};
  waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT);
  return info.si_pid != 0;
}

// Runs between fork and exec, where nothing may allocate. A failure's errno
// goes to `report`.
[[noreturn]] void BecomeChild(char* const* argv, pid_t parent, int input,
                              int output, int report) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(1);
  dup2(input, STDIN_FILENO);
  dup2(output, STDOUT_FILENO);
  execvp(argv[0], argv);
  const int error = errno;
  _exit(write(report, &error, sizeof error) > 0 ? 127 : 1);
}

}  // namespace

absl::StatusOr<std::unique_ptr<ChildProcess>> ChildProcess::Start(
    std::vector<std::string> command) {
  std::vector<char*> argv(command.size() + 1, nullptr);
  std::ranges::transform(command, argv.begin(),
                         [](std::string& word) { return word.data(); });
  std::unique_ptr<ChildProcess> child(new ChildProcess);
  Pipe report;
  if (!OpenPipe(child->input_.read_end, child->input_.write_end) ||
      !OpenPipe(child->output_.read_end, child->output_.write_end) ||
      !OpenPipe(report.read_end, report.write_end)) {
    return FileError(command[0]);
  }
  fcntl(child->input_.write_end, F_SETFL, O_NONBLOCK);

  const pid_t parent = getpid();
  child->pid_ = fork();
  if (child->pid_ == 0) {
    BecomeChild(argv.data(), parent, child->input_.read_end,
                child->output_.write_end, report.write_end);
  }
  int error = child->pid_ < 0 ? errno : 0;
  Close(child->output_.write_end);
  Close(report.write_end);
  const bool failed = error || read(report.read_end, &error, sizeof error) > 0;
  Close(report.read_end);
  if (!failed) return child;
  errno = error;
  return FileError(command[0]);
}

ChildProcess::~ChildProcess() {
  Close(input_.write_end);
  if (pid_ > 0) {
    const Instant deadline = Now() + kTimeToLeave;
    std::array<char, 4096> ignored;
    while (Now() < deadline &&
           (!ReadySoon(output_.read_end, POLLIN, deadline) ||
            read(output_.read_end, ignored.data(), ignored.size()) > 0)) {
    }
    Reap(deadline).IgnoreError();
  }
  Close(input_.read_end);
  Close(output_.read_end);
  Close(output_.write_end);
}

absl::Status ChildProcess::Write(absl::string_view text, Instant deadline) {
  while (true) {
    const ssize_t count = write(input_.write_end, text.data(), text.size());
    text.remove_prefix(std::max<ssize_t>(count, 0));
    if (text.empty()) return absl::OkStatus();
    RETURN_IF_ERROR(WaitUntilReady(input_.write_end, POLLOUT, deadline));
  }
}

absl::StatusOr<absl::string_view> ChildProcess::ReadLine(Instant deadline) {
  while (true) {
    const auto unread = absl::string_view(buffer_).substr(consumed_);
    const size_t end = unread.find('\n');
    if (end != unread.npos || unread.size() >= kMaxLineBytes) {
      consumed_ += end == unread.npos ? unread.size() : end + 1;
      return unread.substr(0, end);
    }
    RETURN_IF_ERROR(ReadMore(deadline));
  }
}

absl::Status ChildProcess::ReadMore(Instant deadline) {
  RETURN_IF_ERROR(ending_);
  RETURN_IF_ERROR(WaitUntilReady(output_.read_end, POLLIN, deadline));
  buffer_.erase(0, std::exchange(consumed_, 0));
  std::array<char, 1 << 14> block;
  const ssize_t count = read(output_.read_end, block.data(), block.size());
  if (count <= 0)
    return ending_ = Reap(std::min(deadline, Now() + kTimeToLeave));
  buffer_.append(block.data(), count);
  return absl::OkStatus();
}

// Many programs close their output just before they exit. Killing one in
// between would hide its own exit status.
absl::Status ChildProcess::Reap(Instant deadline) {
  while (!HasEnded(pid_) && Now() < deadline) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  kill(-pid_, SIGKILL);
  int status = 0;
  waitpid(std::exchange(pid_, -1), &status, 0);
  succeeded_ = status == 0;
  return absl::AbortedError(
      WIFEXITED(status)
          ? absl::StrCat("exited with status ", WEXITSTATUS(status))
          : absl::StrCat("ended by signal ", WTERMSIG(status), " (",
                         strsignal(WTERMSIG(status)), ")"));
}

}  // namespace basil
