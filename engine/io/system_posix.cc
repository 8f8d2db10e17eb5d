#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "absl/strings/str_cat.h"
#include "engine/io/system.h"

namespace basil::os {

const char kPathSeparator = ':';

std::FILE* Open(const std::string& path, Access access) {
  return std::fopen(path.c_str(), access == Access::kRead     ? "rbe"
                                  : access == Access::kAppend ? "abe"
                                                              : "wbe");
}

std::FILE* StandardInput() { return stdin; }

std::FILE* OpenStandardOutput() { return fdopen(dup(STDOUT_FILENO), "wb"); }

std::FILE* OpenDraft(const std::string& draft, const std::string& target) {
  int nameless = -1;
#ifdef __linux__
  // A draft without a name is gone however the process ends. Network file
  // systems lack them.
  nameless = open(std::filesystem::absolute(target).parent_path().c_str(),
                  O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
#endif
  std::FILE* const file =
      nameless >= 0 ? fdopen(nameless, "wb") : Open(draft, Access::kReplace);
  if (struct stat old = {}; file && stat(target.c_str(), &old) == 0)
    fchmod(fileno(file), old.st_mode);
  return file;
}

bool NameDraft(std::FILE* file, const std::string& draft) {
  struct stat status = {};
  if (fstat(fileno(file), &status) != 0) return false;
  return status.st_nlink > 0 ||
         linkat(AT_FDCWD, absl::StrCat("/proc/self/fd/", fileno(file)).c_str(),
                AT_FDCWD, draft.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

bool Rename(const std::string& from, const std::string& to) {
  return std::rename(from.c_str(), to.c_str()) == 0;
}

bool TryLock(std::FILE* file) {
  return flock(fileno(file), LOCK_EX | LOCK_NB) == 0;
}

std::optional<uint64_t> SeekToEnd(std::FILE* file) {
  const off_t size = lseek(fileno(file), 0, SEEK_END);
  if (size < 0) return std::nullopt;
  return size;
}

bool Resize(std::FILE* file, uint64_t size) {
  return ftruncate(fileno(file), static_cast<off_t>(size)) == 0;
}

bool SyncToDisk(std::FILE* file) { return fsync(fileno(file)) == 0; }

std::vector<std::string> ExpandArgument(const std::string& word) {
  return {word};
}

bool IsTerminal(std::FILE* file) { return isatty(fileno(file)); }

int ProcessId() { return getpid(); }

void OnStopSignals(void (*handler)(int)) {
  // Without SA_RESTART, a signal ends a wait for input.
  struct sigaction action = {};
  action.sa_handler = handler;
  // Under nohup, a closed terminal must stay without effect.
  const bool hang_up = std::signal(SIGHUP, SIG_IGN) != SIG_IGN;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (signal != SIGHUP || hang_up) sigaction(signal, &action, nullptr);
  }
}

}  // namespace basil::os
