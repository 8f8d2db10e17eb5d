// The checksummed records that a games file is made of, whatever they hold.
// docs/data-format.md gives the layout.

#pragma once

#include <cstdint>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "datagen/format/fault.h"
#include "datagen/format/games.pb.h"
#include "engine/io/checksum.h"
#include "engine/io/file.h"

namespace basil {

inline constexpr uint32_t kDataFormatVersion = 1;
inline constexpr size_t kMaxRecordBytes = 1 << 20;

// The bytes to add to a file, checksums included.
std::string RecordBytes(const data::Record& record);
std::string RecordBytes(const data::Header& header);

// Streams one file in constant memory.
class RecordReader {
 public:
  static absl::StatusOr<RecordReader> Open(const std::string& path);

  // Moves to the next sound record, giving any faulty bytes before it to
  // `on_fault`. False at the end of the file.
  absl::StatusOr<bool> Next(const FaultHandler& on_fault);

  const data::Record& record() const { return record_; }
  // Where the current record starts, and its length in the file.
  uint64_t offset() const { return offset_; }
  uint64_t size() const { return size_; }

 private:
  enum class Verdict : uint8_t { kSound, kCutOff, kDamaged };

  RecordReader(File file, std::string path);

  // The next `count` bytes from offset_, or all that are left.
  absl::string_view Peek(size_t count);
  // Loads the record at offset_ if it is sound.
  Verdict TryRecord();

  File file_;
  std::string path_;
  std::string window_;
  uint64_t window_offset_ = 0;
  uint64_t offset_ = 0;
  uint64_t size_ = 0;
  data::Record record_;
  absl::Status read_error_;
};

}  // namespace basil
