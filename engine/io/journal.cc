#include "engine/io/journal.h"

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

}  // namespace

Journal::Journal(std::string path, Appender file, LineReader lines)
    : path_(std::move(path)),
      file_(std::move(file)),
      lines_(std::move(lines)) {}

absl::StatusOr<Journal> Journal::Open(const RunFolder& folder,
                                      absl::string_view name,
                                      const std::string& settings,
                                      OnOtherSettings on_other_settings) {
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
  const nlohmann::json* saved = journal.earlier();
  const absl::Status same =
      CheckSameSettings(path, saved ? TextOf(*saved) : "", TextOf(settings));
  if (saved && on_other_settings == kRefuse) RETURN_IF_ERROR(same);
  if (same.ok()) {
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
  const absl::string_view line = lines_.line();
  if (line.size() < kChecksumWidth || kept_bytes_ + line.size() >= file_.size())
    return;
  const absl::string_view json = line.substr(kChecksumWidth);
  if (line == WithChecksum(json))
    earlier_ = nlohmann::json::parse(json, nullptr, /*allow_exceptions=*/false);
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
