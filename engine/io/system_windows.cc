// Paths are UTF-8, because the programs' manifest makes that their code page.

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cerrno>
#include <csignal>
#include <system_error>

#include "engine/io/system.h"

namespace basil::os {
namespace {

HANDLE HandleOf(std::FILE* file) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
}

// Sets errno after a call of the Windows API has failed.
bool Succeeded(bool result) {
  if (result) return true;
  const std::error_condition error =
      std::system_category().default_error_condition(GetLastError());
  errno = error.category() == std::generic_category() ? error.value() : EIO;
  return false;
}

}  // namespace

const char kPathSeparator = ';';

std::FILE* Open(const std::string& path, Access access) {
  const bool read = access == Access::kRead;
  const bool append = access == Access::kAppend;
  const HANDLE handle = CreateFileA(
      path.c_str(), read ? GENERIC_READ : GENERIC_WRITE,
      FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
      read     ? OPEN_EXISTING
      : append ? OPEN_ALWAYS
               : CREATE_ALWAYS,
      FILE_ATTRIBUTE_NORMAL, nullptr);
  if (!Succeeded(handle != INVALID_HANDLE_VALUE)) return nullptr;
  return _fdopen(_open_osfhandle(reinterpret_cast<intptr_t>(handle),
                                 append ? _O_APPEND : 0),
                 read     ? "rb"
                 : append ? "ab"
                          : "wb");
}

std::FILE* StandardInput() {
  _setmode(_fileno(stdin), _O_BINARY);
  return stdin;
}

std::FILE* OpenStandardOutput() {
  const int copy = _dup(_fileno(stdout));
  _setmode(copy, _O_BINARY);
  return _fdopen(copy, "wb");
}

// A new file takes its permissions from its folder.
std::FILE* OpenDraft(const std::string& draft, const std::string&) {
  return Open(draft, Access::kReplace);
}

bool NameDraft(std::FILE*, const std::string&) { return true; }

bool Rename(const std::string& from, const std::string& to) {
  return Succeeded(
      MoveFileExA(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING));
}

// A lock keeps readers out as well, so it is on a byte far past the end.
bool TryLock(std::FILE* file) {
  OVERLAPPED place = {};
  place.OffsetHigh = MAXLONG;
  if (LockFileEx(HandleOf(file),
                 LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                 &place))
    return true;
  errno = GetLastError() == ERROR_LOCK_VIOLATION ? EWOULDBLOCK : ENOLCK;
  return false;
}

std::optional<uint64_t> SeekToEnd(std::FILE* file) {
  const int64_t size = _lseeki64(_fileno(file), 0, SEEK_END);
  if (size < 0) return std::nullopt;
  return size;
}

bool Resize(std::FILE* file, uint64_t size) {
  return _chsize_s(_fileno(file), size) == 0;
}

bool SyncToDisk(std::FILE* file) { return _commit(_fileno(file)) == 0; }

std::vector<std::string> ExpandArgument(const std::string& word) {
  if (word.find_first_of("*?") == word.npos) return {word};
  WIN32_FIND_DATAA found;
  const HANDLE search = FindFirstFileA(word.c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return {word};
  const std::string folder = word.substr(0, word.find_last_of("\\/:") + 1);
  std::vector<std::string> paths;
  do {
    if (found.cFileName[0] != '.') paths.push_back(folder + found.cFileName);
  } while (FindNextFileA(search, &found));
  FindClose(search);
  return paths;
}

bool IsTerminal(std::FILE* file) {
  DWORD mode = 0;
  return GetConsoleMode(HandleOf(file), &mode) &&
         SetConsoleMode(HandleOf(file),
                        mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int ProcessId() { return static_cast<int>(GetCurrentProcessId()); }

void OnStopSignals(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM, SIGBREAK})
    std::signal(signal, handler);
}

}  // namespace basil::os
