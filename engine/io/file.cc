#include "engine/io/file.h"

#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <system_error>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"

namespace basil {

namespace fs = std::filesystem;

absl::Status FileError(const std::string& path) {
  const int error = errno;
  return {absl::ErrnoToStatusCode(error),
          absl::StrCat(path, ": ", std::generic_category().message(error))};
}

absl::Status InFile(const std::string& path, const absl::Status& status) {
  if (status.ok()) return status;
  return {status.code(), absl::StrCat(path, ": ", status.message())};
}

absl::StatusOr<File> OpenForReading(const std::string& path) {
  File file(std::fopen(path.c_str(), "rbe"));
  if (!file) return FileError(path);
  return file;
}

absl::StatusOr<File> OpenLocked(const std::string& path) {
  File file(std::fopen(path.c_str(), "abe"));
  if (!file) return FileError(path);
  if (flock(fileno(file.get()), LOCK_EX | LOCK_NB) == 0) return file;
  if (errno != EWOULDBLOCK) return FileError(path);
  return absl::FailedPreconditionError(
      absl::StrCat(path, ": another process is writing this file"));
}

absl::StatusOr<std::string> ReadFile(const std::string& path,
                                     size_t max_bytes) {
  ASSIGN_OR_RETURN(const File file, OpenForReading(path));
  std::string bytes;
  std::array<char, 1 << 16> block;
  while (const size_t count =
             std::fread(block.data(), 1, block.size(), file.get())) {
    bytes.append(block.data(), count);
    if (bytes.size() > max_bytes) {
      return absl::InvalidArgumentError(absl::StrCat(
          path, ": larger than the limit of ", max_bytes, " bytes"));
    }
  }
  if (std::ferror(file.get())) return FileError(path);
  return bytes;
}

AtomicFile::AtomicFile(File file, std::string path, std::string draft_path)
    : file_(std::move(file)),
      path_(std::move(path)),
      draft_path_(std::move(draft_path)) {}

absl::StatusOr<AtomicFile> AtomicFile::Create(const std::string& path) {
  std::error_code ignored;
  const fs::file_status status = fs::symlink_status(path, ignored);
  // A rename would replace a link or a device instead of writing to it.
  const bool direct = fs::exists(status) && !fs::is_regular_file(status);
  const std::string draft = direct ? "" : absl::StrCat(path, ".part", getpid());
  File file(std::fopen((direct ? path : draft).c_str(), "wbe"));
  if (!file) return FileError(path);
  return AtomicFile(std::move(file), path, draft);
}

AtomicFile::~AtomicFile() {
  if (file_ && !draft_path_.empty()) std::remove(draft_path_.c_str());
}

absl::Status AtomicFile::Write(absl::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
    return FileError(path_);
  }
  return absl::OkStatus();
}

absl::Status AtomicFile::Commit() {
  if (std::fflush(file_.get()) != 0) return FileError(path_);
  if (!draft_path_.empty() &&
      (fsync(fileno(file_.get())) != 0 ||
       std::rename(draft_path_.c_str(), path_.c_str()) != 0)) {
    return FileError(path_);
  }
  file_.reset();
  return absl::OkStatus();
}

absl::Status WriteFile(const std::string& path, absl::string_view bytes) {
  ASSIGN_OR_RETURN(AtomicFile file, AtomicFile::Create(path));
  RETURN_IF_ERROR(file.Write(bytes));
  return file.Commit();
}

absl::Status CreateFolder(const std::string& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (!error) return absl::OkStatus();
  return absl::FailedPreconditionError(
      absl::StrCat(path, ": ", error.message()));
}

void EnterUserDirectory() {
  if (const char* directory = std::getenv("BUILD_WORKING_DIRECTORY")) {
    fs::current_path(directory);
  }
}

}  // namespace basil
