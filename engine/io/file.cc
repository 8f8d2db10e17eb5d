#include "engine/io/file.h"

#include <array>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <system_error>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/io/byte_stream.h"
#include "engine/io/system.h"

namespace basil {

namespace fs = std::filesystem;

absl::Status LastSystemError() {
  const int error = errno;
  return {absl::ErrnoToStatusCode(error),
          std::generic_category().message(error)};
}

absl::Status FileError(const std::string& path) {
  return InFile(path, LastSystemError());
}

absl::Status InFile(const std::string& path, const absl::Status& status) {
  if (status.ok()) return status;
  return {status.code(), absl::StrCat(path, ": ", status.message())};
}

absl::StatusOr<File> OpenForReading(const std::string& path) {
  File file(os::Open(path, os::Access::kRead));
  if (!file) return FileError(path);
  return file;
}

absl::StatusOr<File> OpenLocked(const std::string& path) {
  File file(os::Open(path, os::Access::kAppend));
  if (!file) return FileError(path);
  if (os::TryLock(file.get())) return file;
  if (errno == ENOLCK || errno == ENOSYS || errno == EOPNOTSUPP) return file;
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

std::optional<std::string> ReplacedFile(const std::string& path) {
  constexpr int kMaxLinks = 40;
  if (path == kStandardStream) return std::nullopt;
  std::error_code error;
  fs::path file = path;
  for (int links = 0; links < kMaxLinks && fs::is_symlink(file, error);
       ++links) {
    // /dev/stdout leads through /proc to a file that the shell may have opened
    // for appending.
    if (fs::canonical(file.parent_path(), error).string().starts_with("/proc/"))
      return std::nullopt;
    file = file.parent_path() / fs::read_symlink(file, error);
  }
  const fs::file_status status = fs::symlink_status(file, error);
  if (fs::exists(status) && !fs::is_regular_file(status)) return std::nullopt;
  return file.string();
}

absl::StatusOr<AtomicFile> AtomicFile::Create(const std::string& path) {
  AtomicFile out(path);
  const std::optional<std::string> target = ReplacedFile(path);
  if (!target) {
    out.file_.reset(path == kStandardStream
                        ? os::OpenStandardOutput()
                        : os::Open(path, os::Access::kAppend));
    if (!out.file_) return FileError(path);
    return out;
  }
  out.draft_path_ = absl::StrCat(*target, ".part", os::ProcessId());
  out.file_.reset(os::OpenDraft(out.draft_path_, *target));
  if (!out.file_) return FileError(path);
  return out;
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

absl::Status AtomicFile::CommitAs(const std::string& path) {
  const std::string target = ReplacedFile(path).value_or(path);
  if (std::fflush(file_.get()) != 0) return FileError(path_);
  if (!draft_path_.empty() && !(os::SyncToDisk(file_.get()) &&
                                os::NameDraft(file_.get(), draft_path_) &&
                                os::Rename(draft_path_, target))) {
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

absl::Status FlushStandardOutput() {
  if (std::cout.flush() && std::fflush(stdout) == 0 && !std::ferror(stdout))
    return absl::OkStatus();
  return absl::DataLossError("standard output could not be written");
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
