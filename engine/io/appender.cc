#include "engine/io/appender.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"

namespace basil {

Appender::Appender(File file, std::string path, uint64_t size)
    : file_(std::move(file)), path_(std::move(path)), size_(size) {}

absl::StatusOr<Appender> Appender::Open(const std::string& path) {
  ASSIGN_OR_RETURN(File file, OpenLocked(path));
  const off_t size = lseek(fileno(file.get()), 0, SEEK_END);
  if (size < 0) return FileError(path);
  return Appender(std::move(file), path, size);
}

absl::Status Appender::Append(absl::string_view record) {
  for (absl::string_view rest = record; !rest.empty();) {
    const ssize_t count = write(fileno(file_.get()), rest.data(), rest.size());
    if (count < 0) {
      absl::Status error = FileError(path_);
      // Should this fail too, what remains reads as a cut-off tail.
      Truncate(size_).IgnoreError();
      return error;
    }
    rest.remove_prefix(count);
  }
  size_ += record.size();
  return absl::OkStatus();
}

absl::Status Appender::Truncate(uint64_t size) {
  if (ftruncate(fileno(file_.get()), static_cast<off_t>(size)) != 0) {
    return FileError(path_);
  }
  size_ = size;
  return absl::OkStatus();
}

absl::Status Appender::Sync() {
  return fsync(fileno(file_.get())) == 0 ? absl::OkStatus() : FileError(path_);
}

}  // namespace basil
