// Whole files in, and output that is never seen half-written.

#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace basil {

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

// What errno says.
absl::Status LastSystemError();

// "PATH: what errno says".
absl::Status FileError(const std::string& path);

// Puts "PATH: " before the message of an error.
absl::Status InFile(const std::string& path, const absl::Status& status);

absl::StatusOr<File> OpenForReading(const std::string& path);

// Opens for appending, and keeps other callers out until the file is closed,
// where the file system has locks.
absl::StatusOr<File> OpenLocked(const std::string& path);

// Refuses a file of more than `max_bytes`.
absl::StatusOr<std::string> ReadFile(const std::string& path, size_t max_bytes);

// The file that writing to `path` replaces, at the end of any links. Nothing
// for a device, a pipe, or a stream of this process such as /dev/stdout or `-`.
std::optional<std::string> ReplacedFile(const std::string& path);

// Writes a draft, which takes the place and the permissions of the file on
// Commit. Without Commit, whatever was at `path` stays. Where there is no
// ReplacedFile, it appends directly.
class AtomicFile {
 public:
  static absl::StatusOr<AtomicFile> Create(const std::string& path);
  AtomicFile(AtomicFile&&) = default;
  ~AtomicFile();

  absl::Status Write(absl::string_view bytes);
  absl::Status Commit() { return CommitAs(path_); }
  // Gives the draft another name on the same file system.
  absl::Status CommitAs(const std::string& path);

 private:
  explicit AtomicFile(std::string path) : path_(std::move(path)) {}

  File file_;
  std::string path_;
  std::string draft_path_;  // Empty when appending directly.
};

absl::Status WriteFile(const std::string& path, absl::string_view bytes);

// An error if anything that went to std::cout was lost, as on a full disk.
absl::Status FlushStandardOutput();

// With any missing parents. One that exists is fine.
absl::Status CreateFolder(const std::string& path);

// `bazel run` starts programs in its own tree. This returns to the directory
// where the user typed the command, so that relative paths mean what they say.
void EnterUserDirectory();

}  // namespace basil
