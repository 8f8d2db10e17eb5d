// The one writer of a file that grows a record at a time. Its lock ends with
// its process, however that dies.

#pragma once

#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/io/file.h"

namespace basil {

class Appender {
 public:
  // Creates the file if need be. Refused while another Appender has it.
  static absl::StatusOr<Appender> Open(const std::string& path);

  // Once this returns, the record outlives the process. If the disk fills up
  // midway, the part that was written is taken back.
  absl::Status Append(absl::string_view record);
  absl::Status Truncate(uint64_t size);
  // Once this returns, the records outlive a power cut too.
  absl::Status Sync();

  uint64_t size() const { return size_; }

 private:
  Appender(File file, std::string path, uint64_t size);

  File file_;
  std::string path_;
  uint64_t size_;
};

}  // namespace basil
