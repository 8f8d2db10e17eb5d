// The finished pieces of a long run, such as a match's games, in the order that
// they were added. After the line `basil-journal 1`, each line is a CRC-32 in
// hexadecimal, a space, and JSON. The first JSON value is the run's settings.
//
// A line that is cut off or damaged ends the journal, and its work is done
// again.

#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "engine/io/appender.h"
#include "engine/io/line_reader.h"
#include "engine/run/run_folder.h"
#include "engine/run/settings.h"
#include "nlohmann/json.hpp"

namespace basil {

class Journal {
 public:
  // Makes sense of settings that a release up to fe7e59b stored as text.
  using TextReader = Settings (*)(absl::string_view);

  // Nothing if the run has not begun.
  static std::optional<Settings> StoredSettings(const std::string& path,
                                                TextReader read_text);
  // Refuses the journal of a run with other settings.
  static absl::StatusOr<Journal> Open(const RunFolder& folder,
                                      absl::string_view name,
                                      const Settings& settings,
                                      TextReader read_text);

  // The next entry of an earlier process, or null.
  const nlohmann::json* earlier() const {
    return earlier_ ? &*earlier_ : nullptr;
  }
  // Keeps that entry, and moves to the one after.
  void Advance();
  // Forgets that entry and all after it.
  void DropEarlier() { earlier_.reset(); }

  // After the entries that were kept. It outlives the process at once.
  absl::Status Add(const nlohmann::json& entry);

  // Whether it has any entry, kept or not.
  bool has_entries() const { return file_.size() > header_bytes_; }
  // For a run that has ended, and has nothing to resume.
  void Delete();

 private:
  Journal(std::string path, Appender file, LineReader lines);

  std::string path_;
  Appender file_;
  LineReader lines_;
  std::optional<nlohmann::json> earlier_;
  uint64_t header_bytes_ = 0;
  uint64_t kept_bytes_ = 0;
};

}  // namespace basil
