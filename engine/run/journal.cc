#include "engine/run/journal.h"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/base/status_macros.h"
#include "engine/io/checksum.h"

namespace basil {
namespace {

constexpr absl::string_view kFirstLine = "basil-journal 1";
constexpr size_t kChecksumWidth = 9;

std::string WithChecksum(absl::string_view json) {
  return absl::StrFormat("%08x %s", Crc32(json), json);
}

// Users' text need not be UTF-8, but JSON must.
std::string TextOf(const nlohmann::json& value) {
  return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

// Nothing if it is damaged.
std::optional<nlohmann::json> ValueOf(absl::string_view line) {
  const absl::string_view json =
      line.substr(std::min(kChecksumWidth, line.size()));
  if (line != WithChecksum(json)) return std::nullopt;
  nlohmann::json value =
      nlohmann::json::parse(json, nullptr, /*allow_exceptions=*/false);
  if (value.is_discarded()) return std::nullopt;
  return value;
}

Settings SettingsFrom(const nlohmann::json& value,
                      Journal::TextReader read_text) {
  if (value.is_string()) return read_text(value.get<std::string>());
  Settings settings;
  for (const auto& [name, setting] : value.items())
    settings[name] =
        setting.is_string() ? setting.get<std::string>() : TextOf(setting);
  return settings;
}

}  // namespace

std::optional<Settings> Journal::StoredSettings(const std::string& path,
                                                TextReader read_text) {
  absl::StatusOr<LineReader> lines = LineReader::Open(path);
  if (!lines.ok() || !lines->Next() || !lines->Next()) return std::nullopt;
  const std::optional<nlohmann::json> value = ValueOf(lines->line());
  if (!value) return std::nullopt;
  return SettingsFrom(*value, read_text);
}

Journal::Journal(std::string path, Appender file, LineReader lines)
    : path_(std::move(path)),
      file_(std::move(file)),
      lines_(std::move(lines)) {}

absl::StatusOr<Journal> Journal::Open(const RunFolder& folder,
                                      absl::string_view name,
                                      const Settings& settings,
                                      TextReader read_text) {
  const std::string path = folder.Path(name);
  ASSIGN_OR_RETURN(Appender file, Appender::Open(path));
  if (file.size() == 0)
    RETURN_IF_ERROR(file.Append(absl::StrCat(kFirstLine, "\n")));
  ASSIGN_OR_RETURN(LineReader lines, LineReader::Open(path));
  if (!lines.Next() || lines.line() != kFirstLine) {
    return lines.Error("not a journal, or one that needs a newer Basil");
  }

  Journal journal(path, std::move(file), std::move(lines));
  journal.Advance();
  if (const nlohmann::json* saved = journal.earlier()) {
    // As they would be stored.
    const nlohmann::json wanted = nlohmann::json::parse(TextOf(settings));
    RETURN_IF_ERROR(CheckSameSettings(path, SettingsFrom(*saved, read_text),
                                      SettingsFrom(wanted, read_text)));
    journal.Advance();
  } else {
    RETURN_IF_ERROR(journal.Add(settings));
  }
  journal.header_bytes_ = journal.kept_bytes_;
  return journal;
}

void Journal::Advance() {
  kept_bytes_ += lines_.line().size() + 1;
  earlier_.reset();
  if (!lines_.Next()) return;
  // Without its line end, it may be cut off.
  if (kept_bytes_ + lines_.line().size() < file_.size())
    earlier_ = ValueOf(lines_.line());
}

absl::Status Journal::Add(const nlohmann::json& entry) {
  DropEarlier();
  if (kept_bytes_ < file_.size()) RETURN_IF_ERROR(file_.Truncate(kept_bytes_));
  RETURN_IF_ERROR(file_.Append(WithChecksum(TextOf(entry)) + "\n"));
  kept_bytes_ = file_.size();
  return absl::OkStatus();
}

void Journal::Delete() { std::remove(path_.c_str()); }

}  // namespace basil
