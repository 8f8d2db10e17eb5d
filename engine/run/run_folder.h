// The folder of a long run. It keeps a second process out, and holds the state
// from which the same command resumes after any kind of stop.
//
// State is either one message that is replaced whole, or a Journal that grows.

#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/io/file.h"
#include "engine/io/sealed_message.h"

namespace basil {

class RunFolder {
 public:
  // Creates it if need be. It stays locked while the object lives.
  static absl::StatusOr<RunFolder> Open(const std::string& path);
  // For several processes, each of which locks an Appender of its own.
  static absl::StatusOr<RunFolder> OpenShared(const std::string& path);
  RunFolder(RunFolder&&) = default;
  ~RunFolder();

  const std::string& path() const { return path_; }
  std::string Path(absl::string_view name) const;

  // False if nothing has been saved yet.
  absl::StatusOr<bool> Load(absl::string_view name, const SealedFormat& format,
                            google::protobuf::MessageLite& state) const {
    return format.Load(Path(name), state);
  }
  absl::Status Save(absl::string_view name, const SealedFormat& format,
                    const google::protobuf::MessageLite& state) const {
    return WriteFile(Path(name), format.Seal(state));
  }

 private:
  explicit RunFolder(std::string path) : path_(std::move(path)) {}

  std::string path_;
  File lock_;
};

// Two runs with one seed would play the same games.
uint64_t FreshSeed();

// What a run returns when it winds down because Interrupted().
inline absl::Status RunInterrupted() {
  return absl::CancelledError("interrupted; the same command resumes");
}

}  // namespace basil
