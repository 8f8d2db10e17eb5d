#include "datagen/format/reader.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <system_error>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "datagen/format/record.h"
#include "engine/base/status_macros.h"
#include "engine/io/line_reader.h"

namespace basil {
namespace {

namespace fs = std::filesystem;

absl::StatusOr<std::vector<std::string>> FilesAt(const std::string& path,
                                                 const std::string& extension) {
  std::error_code error;
  std::vector<std::string> files;
  if (fs::is_directory(path, error)) {
    for (fs::recursive_directory_iterator entry(path, error), end;
         !error && entry != end; entry.increment(error)) {
      if (absl::EndsWithIgnoreCase(entry->path().string(), extension) &&
          !entry->is_directory(error)) {
        files.push_back(entry->path());
      }
    }
  } else {
    files.push_back(path);
  }
  if (error) {
    return absl::NotFoundError(absl::StrCat(path, ": ", error.message()));
  }
  if (files.empty()) {
    return absl::NotFoundError(
        absl::StrCat(path, ": the folder holds no ", extension, " file"));
  }
  std::ranges::sort(files);
  return files;
}

absl::Status CheckVersion(const data::Header& header, const RecordPlace& at) {
  if (header.format_version() <= kDataFormatVersion) return absl::OkStatus();
  return absl::UnimplementedError(
      absl::StrCat(at.path, ": offset ", at.offset, ": format version ",
                   header.format_version(), ", written by ",
                   Quoted(header.engine()), ", is newer than version ",
                   kDataFormatVersion, ", which this build reads"));
}

absl::Status ReadGameFile(const std::string& path, const GameVisitor& visitor) {
  ASSIGN_OR_RETURN(RecordReader reader, RecordReader::Open(path));
  StoredGame game;
  while (true) {
    ASSIGN_OR_RETURN(const bool found, reader.Next(visitor.on_fault));
    if (!found) return absl::OkStatus();
    const data::Record& record = reader.record();
    const RecordPlace place = {path, reader.offset(), reader.size()};
    if (record.has_header()) {
      RETURN_IF_ERROR(CheckVersion(record.header(), place));
      if (visitor.on_header)
        RETURN_IF_ERROR(visitor.on_header(record.header()));
    } else if (place.offset == 0) {
      RETURN_IF_ERROR(
          visitor.on_fault({.path = path, .cause = "the header is missing"}));
    }
    if (!record.has_game()) continue;

    if (const absl::Status fault = DecodeGame(record.game(), game);
        !fault.ok()) {
      RETURN_IF_ERROR(visitor.on_fault(
          {.path = path,
           .offset = place.offset,
           .size = place.size,
           .cause = absl::StrCat("game ", record.game().number(), ": ",
                                 fault.message())}));
    } else if (visitor.on_game) {
      RETURN_IF_ERROR(visitor.on_game(game, place));
    }
  }
}

}  // namespace

absl::StatusOr<std::vector<std::string>> ListFiles(
    const std::vector<std::string>& paths, const std::string& extension) {
  std::vector<std::string> files;
  std::set<fs::path> seen;
  for (const std::string& path : paths) {
    ASSIGN_OR_RETURN(const auto found, FilesAt(path, extension));
    for (const std::string& file : found) {
      std::error_code is_pipe;
      const fs::path real = fs::canonical(file, is_pipe);
      if (is_pipe || seen.insert(real).second) files.push_back(file);
    }
  }
  return files;
}

absl::Status ReadGames(const std::vector<std::string>& paths,
                       const GameVisitor& visitor) {
  ASSIGN_OR_RETURN(const std::vector<std::string> files, ListFiles(paths));
  for (const std::string& file : files) {
    RETURN_IF_ERROR(ReadGameFile(file, visitor));
  }
  return absl::OkStatus();
}

}  // namespace basil
