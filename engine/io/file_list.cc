#include "engine/io/file_list.h"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <set>
#include <system_error>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/base/status_macros.h"
#include "engine/io/checksum.h"
#include "engine/io/input.h"

namespace basil {
namespace {

namespace fs = std::filesystem;

// A compressed file beside its own unpacked copy would count its games twice.
bool HasExtension(const fs::path& file, const std::string& extension) {
  if (absl::EndsWithIgnoreCase(file.string(), extension)) return true;
  const std::string last = absl::AsciiStrToLower(file.extension().string());
  const fs::path unpacked = fs::path(file).replace_extension();
  std::error_code missing;
  return (last == ".gz" || last == ".zst" || last == ".zip" || last == ".bz2" ||
          last == ".xz") &&
         absl::EndsWithIgnoreCase(unpacked.string(), extension) &&
         !fs::exists(unpacked, missing);
}

// Adds those `archives`, such as twic1500g.zip, whose games are in no other
// file.
void AddArchivesOfPgn(const std::vector<std::string>& archives,
                      std::vector<std::string>& files) {
  const auto pgn_head = [](const std::string& file) -> std::optional<uint32_t> {
    absl::StatusOr<ByteStream> bytes = OpenInput(file);
    if (!bytes.ok() || bytes->Kind() != FileKind::kPgn) return std::nullopt;
    return Crc32(bytes->Peek(kFileHeadBytes).substr(0, kFileHeadBytes));
  };
  if (archives.empty()) return;
  std::set<std::optional<uint32_t>> heads = {std::nullopt};
  for (const std::string& file : files) heads.insert(pgn_head(file));
  for (const std::string& archive : archives) {
    if (heads.insert(pgn_head(archive)).second) files.push_back(archive);
  }
}

absl::StatusOr<std::vector<std::string>> FilesAt(
    const std::string& path, const std::vector<std::string>& extensions) {
  std::error_code error;
  if (path == kStandardStream || (!fs::is_directory(path, error) && !error))
    return std::vector{path};
  std::vector<std::string> files, archives;
  for (fs::recursive_directory_iterator entry(path, error), end;
       !error && entry != end; entry.increment(error)) {
    const std::string file = entry->path().string();
    const auto is_named = [&](const std::string& extension) {
      return HasExtension(file, extension);
    };
    if (std::ranges::none_of(extensions, is_named)) {
      if (absl::EndsWithIgnoreCase(file, ".zip") && extensions[0] == ".pgn")
        archives.push_back(file);
    } else if (!entry->is_directory(error) &&
               KindOf(FileHead(file)) != FileKind::kPositionFile) {
      files.push_back(file);
    }
  }
  AddArchivesOfPgn(archives, files);
  if (error) {
    return absl::NotFoundError(absl::StrCat(path, ": ", error.message()));
  }
  if (files.empty()) {
    return absl::NotFoundError(absl::StrCat(path, ": the folder holds no ",
                                            absl::StrJoin(extensions, " or "),
                                            " file"));
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace

absl::StatusOr<std::vector<std::string>> ListFiles(
    const std::vector<std::string>& paths,
    const std::vector<std::string>& extensions) {
  std::vector<std::string> files;
  std::set<fs::path> seen;
  for (const std::string& path : paths) {
    ASSIGN_OR_RETURN(const auto found, FilesAt(path, extensions));
    for (const std::string& file : found) {
      std::error_code is_pipe;
      const fs::path real = fs::canonical(file, is_pipe);
      if (is_pipe || seen.insert(real).second) files.push_back(file);
    }
  }
  return files;
}

}  // namespace basil
