#include "engine/io/appender.h"

#include <cerrno>
#include <cstdio>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/io/system.h"

namespace basil {

Appender::Appender(File file, std::string path, uint64_t size)
    : file_(std::move(file)), path_(std::move(path)), size_(size) {}

absl::StatusOr<Appender> Appender::Open(const std::string& path) {
  ASSIGN_OR_RETURN(File file, OpenLocked(path));
  std::setbuf(file.get(), nullptr);
  const std::optional<uint64_t> size = os::SeekToEnd(file.get());
  if (!size) return FileError(path);
  return Appender(std::move(file), path, *size);
}

absl::Status Appender::Append(absl::string_view record) {
  // A file system without locks may have let one in. Devices have no size.
  if (os::SeekToEnd(file_.get()) > size_) {
    return absl::AbortedError(
        absl::StrCat(path_, ": another process is writing this file"));
  }
  if (std::fwrite(record.data(), 1, record.size(), file_.get()) <
      record.size()) {
    absl::Status error = FileError(path_);
    // Should this fail too, what remains reads as a cut-off tail.
    Truncate(size_).IgnoreError();
    return error;
  }
  size_ += record.size();
  return absl::OkStatus();
}

absl::Status Appender::Truncate(uint64_t size) {
  if (!os::Resize(file_.get(), size)) return FileError(path_);
  size_ = size;
  return absl::OkStatus();
}

absl::Status Appender::Sync() {
  return os::SyncToDisk(file_.get()) ? absl::OkStatus() : FileError(path_);
}

}  // namespace basil
