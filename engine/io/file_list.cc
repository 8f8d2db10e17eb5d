#include "engine/io/file_list.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <system_error>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/io/byte_stream.h"

namespace basil {
namespace {

namespace fs = std::filesystem;

// A compressed file beside its own unpacked copy would count its games twice.
bool HasExtension(const fs::path& file, const std::string& extension) {
  if (absl::EndsWithIgnoreCase(file.string(), extension)) return true;
  const std::string last = absl::AsciiStrToLower(file.extension().string());
  const fs::path unpacked = fs::path(file).replace_extension();
  std::error_code missing;
  return (last == ".gz" || last == ".zst" || last == ".zip") &&
         absl::EndsWithIgnoreCase(unpacked.string(), extension) &&
         !fs::exists(unpacked, missing);
}

absl::StatusOr<std::vector<std::string>> FilesAt(const std::string& path,
                                                 const std::string& extension) {
  std::error_code error;
  if (path == kStandardStream || (!fs::is_directory(path, error) && !error))
    return std::vector{path};
  std::vector<std::string> files;
  for (fs::recursive_directory_iterator entry(path, error), end;
       !error && entry != end; entry.increment(error)) {
    if (HasExtension(entry->path(), extension) && !entry->is_directory(error)) {
      files.push_back(entry->path().string());
    }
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

}  // namespace basil
