// Whole files in, and output that is never seen half-written.

#pragma once

#include <cstdio>
#include <memory>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace basil {

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

// "PATH: what errno says".
absl::Status FileError(const std::string& path);

// Puts "PATH: " before the message of an error.
absl::Status InFile(const std::string& path, const absl::Status& status);

absl::StatusOr<File> OpenForReading(const std::string& path);

// Opens for appending, and keeps other callers out until the file is closed.
absl::StatusOr<File> OpenLocked(const std::string& path);

// Refuses a file of more than `max_bytes`.
absl::StatusOr<std::string> ReadFile(const std::string& path, size_t max_bytes);

// Writes beside `path` and renames on Commit. Without Commit, whatever was at
// `path` stays. Devices and pipes, such as /dev/stdout, are written directly.
class AtomicFile {
 public:
  static absl::StatusOr<AtomicFile> Create(const std::string& path);
  AtomicFile(AtomicFile&&) = default;
  ~AtomicFile();

  absl::Status Write(absl::string_view bytes);
  absl::Status Commit();

 private:
  AtomicFile(File file, std::string path, std::string draft_path);

  File file_;
  std::string path_;
  std::string draft_path_;  // Empty when writing directly.
};

absl::Status WriteFile(const std::string& path, absl::string_view bytes);

// With any missing parents. One that exists is fine.
absl::Status CreateFolder(const std::string& path);

// `bazel run` starts programs in its own tree. This returns to the directory
// where the user typed the command, so that relative paths mean what they say.
void EnterUserDirectory();

}  // namespace basil
