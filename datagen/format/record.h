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
#include "engine/io/byte_stream.h"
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
  // Takes all that OpenInput does.
  static absl::StatusOr<RecordReader> Open(const std::string& path);
  explicit RecordReader(ByteStream bytes);

  // Moves to the next sound record, giving any faulty bytes before it to
  // `on_fault`. False at the end of the file.
  absl::StatusOr<bool> Next(const FaultHandler& on_fault);

  const data::Record& record() const { return record_; }
  // Where the current record starts, and its length in the file.
  uint64_t offset() const { return bytes_.offset(); }
  uint64_t size() const { return size_; }

 private:
  enum class Verdict : uint8_t { kSound, kCutOff, kDamaged };

  // The next `count` bytes from offset(), or all that are left.
  absl::string_view Peek(size_t count) {
    return bytes_.Peek(count).substr(0, count);
  }
  // Loads the record at offset() if it is sound.
  Verdict TryRecord();

  ByteStream bytes_;
  FileKind kind_;
  uint64_t size_ = 0;
  data::Record record_;
};

}  // namespace basil
