#include "engine/io/overwrite.h"

#include <filesystem>
#include <system_error>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/io/byte_stream.h"
#include "engine/io/file.h"

namespace basil {
namespace {

bool IsSameFile(const std::string& input, const std::string& output) {
  std::error_code missing;
  return std::filesystem::equivalent(
      input == kStandardStream ? "/dev/stdin" : input,
      output == kStandardStream ? "/dev/stdout" : output, missing);
}

bool IsReadOnly(const std::string& path) {
  using std::filesystem::perms;
  std::error_code missing;
  return (std::filesystem::status(path, missing).permissions() &
          perms::owner_write) == perms::none;
}

// Empty if there is none.
std::string Objection(const std::vector<std::string>& inputs,
                      const std::string& path, const OwnOutputTest& is_own) {
  for (const std::string& input : inputs) {
    if (IsSameFile(input, path))
      return "also an input, and would be overwritten";
  }
  if (!ReplacedFile(path)) return "";
  if (IsReadOnly(path)) return "read-only";
  std::error_code missing;
  const uintmax_t size = std::filesystem::file_size(path, missing);
  const std::string head = FileHead(path);
  if (missing || size == 0 || is_own(head)) return "";
  return absl::StrCat(Describe(KindOf(head)),
                      " that this command did not write");
}

}  // namespace

OwnOutputTest OfKind(FileKind kind) {
  return [kind](absl::string_view head) { return KindOf(head) == kind; };
}

OwnOutputTest Containing(absl::string_view text) {
  return [wanted = std::string(text)](absl::string_view head) {
    return absl::StrContains(head, wanted);
  };
}

absl::Status OverwritePolicy::Check(const std::string& path,
                                    const OwnOutputTest& is_own) const {
  if (const std::string objection = Objection(inputs, path, is_own);
      !objection.empty() && !force) {
    return absl::AlreadyExistsError(absl::StrCat(
        path, " is ", objection, "; write somewhere else, or give --force"));
  }
  // Opening and closing a pipe would end it for its reader.
  std::error_code missing;
  if (std::filesystem::is_other(path, missing)) return absl::OkStatus();
  return AtomicFile::Create(path).status();
}

}  // namespace basil
