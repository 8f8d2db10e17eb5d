// What files and signals need beyond standard C++. There is one source file for
// Windows, and one for POSIX systems. A failure sets errno.

#pragma once

#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <vector>

namespace basil::os {

// Between the folders of a list.
extern const char kPathSeparator;

enum class Access : uint8_t { kRead, kAppend, kReplace };

// All of these read and write plain bytes. Child processes do not inherit the
// files, and an open file can be renamed or removed.
std::FILE* Open(const std::string& path, Access access);
std::FILE* StandardInput();
// A handle of its own, which the caller closes.
std::FILE* OpenStandardOutput();

// A file that is to replace `target`, with its permissions. It has the name
// `draft` at the latest once NameDraft has succeeded.
std::FILE* OpenDraft(const std::string& draft, const std::string& target);
bool NameDraft(std::FILE* file, const std::string& draft);
// Replaces any file at `to`.
bool Rename(const std::string& from, const std::string& to);

// Holds until the file is closed. errno is EWOULDBLOCK if another has the lock.
bool TryLock(std::FILE* file);
std::optional<uint64_t> SeekToEnd(std::FILE* file);
bool Resize(std::FILE* file, uint64_t size);
bool SyncToDisk(std::FILE* file);

// What a pattern such as *.pgn stands for, where no shell has expanded it. Any
// other word stands for itself.
std::vector<std::string> ExpandArgument(const std::string& word);

bool IsTerminal(std::FILE* file);
int ProcessId();
// For Ctrl-C, a request to terminate, and a closed terminal.
void OnStopSignals(void (*handler)(int));

}  // namespace basil::os
