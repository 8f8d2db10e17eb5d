#include "engine/io/file_kind.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <system_error>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "engine/io/byte_stream.h"
#include "engine/io/line_reader.h"

namespace basil {
namespace {

using Signature = std::pair<absl::string_view, FileKind>;

constexpr auto kSignatures = std::to_array<Signature>({
    {"\n\rbasil-network", FileKind::kNetwork},
    {"\n\020basil-checkpoint", FileKind::kCheckpoint},
    {"\020\001\032", FileKind::kPositionFile},
    {"\x1f\x8b", FileKind::kCompressed},
    {"\x28\xb5\x2f\xfd", FileKind::kCompressed},
    {"P*M\x18", FileKind::kCompressed},
    {"BZh9", FileKind::kCompressed},
    {"\3757zXZ", FileKind::kCompressed},
    {"PK\x03\x04", FileKind::kCompressed},
    {"\177ELF", FileKind::kProgram},
    {"\xff\xfe", FileKind::kUtf16},
    {"\xfe\xff", FileKind::kUtf16},
});

// The tags of a record and of its two checksums, around a length of one to
// three bytes. docs/data-format.md gives the layout.
bool StartsWithRecord(absl::string_view head) {
  if (head.size() < 10 || head[0] != 0x0a) return false;
  size_t tag = 2;
  while (tag < 4 && (head[tag - 1] & 0x80)) ++tag;
  return head[tag] == 0x0d && head[tag + 5] == 0x15;
}

// Polyglot has no signature, but its 16-byte entries rise by their big-endian
// keys, and their weights and learning data hold zero bytes.
bool StartsWithBookEntries(absl::string_view head) {
  if (head.size() % 16 != 0 || !absl::StrContains(head, '\0')) return false;
  for (size_t at = 16; at < head.size(); at += 16) {
    if (head.substr(at, 8) < head.substr(at - 16, 8)) return false;
  }
  return head.find_first_not_of('\0') != head.npos;
}

// Any title above the first telling line is passed over.
FileKind KindOfText(absl::string_view text) {
  FileKind kind = FileKind::kUnknown;
  for (absl::string_view line : absl::StrSplit(
           absl::StripPrefix(text, kByteOrderMark), absl::ByAnyChar("\r\n"))) {
    line = absl::StripLeadingAsciiWhitespace(line);
    const absl::string_view word = line.substr(0, line.find_first_of(" \t"));
    if (word == "basil-weights") return FileKind::kWeights;
    if (std::ranges::count(word, '/') == 7 && !absl::StrContains(word, '.'))
      return FileKind::kPositions;
    if (absl::StartsWithIgnoreCase(line, "<!doctype html") ||
        absl::StartsWithIgnoreCase(line, "<html"))
      return FileKind::kWebPage;
    if (absl::StartsWith(word, "[") && absl::StrContains(line, "\"]"))
      return FileKind::kPgn;
    if (word == "1." ||
        (absl::ConsumePrefix(&line, "1.") && absl::ascii_isalpha(line[0])))
      kind = FileKind::kPgn;
  }
  return kind;
}

}  // namespace

FileKind KindOf(absl::string_view head) {
  head = head.substr(0, kFileHeadBytes);
  for (const auto& [signature, kind] : kSignatures) {
    if (absl::StartsWith(head, signature)) return kind;
  }
  if (StartsWithRecord(head)) return FileKind::kGames;
  return StartsWithBookEntries(head) ? FileKind::kBook : KindOfText(head);
}

std::string FileHead(const std::string& path) {
  std::error_code missing;
  if (!std::filesystem::is_regular_file(path, missing)) return "";
  absl::StatusOr<ByteStream> bytes = ByteStream::Open(path);
  if (!bytes.ok()) return "";
  return std::string(bytes->Peek(kFileHeadBytes).substr(0, kFileHeadBytes));
}

absl::string_view Describe(FileKind kind) {
  switch (kind) {
    case FileKind::kPgn:
      return "a PGN file";
    case FileKind::kPositions:
      return "a file of FEN or EPD positions";
    case FileKind::kWeights:
      return "a file of handcrafted weights";
    case FileKind::kWebPage:
      return "a web page";
    case FileKind::kUtf16:
      return "text in UTF-16";
    case FileKind::kGames:
      return "a .pb file of games";
    case FileKind::kPositionFile:
      return "a .pb file of exported positions";
    case FileKind::kNetwork:
      return "a network";
    case FileKind::kCheckpoint:
      return "a training checkpoint";
    case FileKind::kBook:
      return "a Polyglot book";
    case FileKind::kCompressed:
      return "a compressed file";
    case FileKind::kProgram:
      return "a program";
    case FileKind::kUnknown:
      break;
  }
  return "a file";
}

absl::Status NameWrongKind(const absl::Status& status, const std::string& name,
                           FileKind found, FileKind wanted) {
  // LineReader has better advice about UTF-16.
  if (status.ok() || absl::IsCancelled(status) || found == wanted ||
      found == FileKind::kUnknown || found == FileKind::kUtf16) {
    return status;
  }
  return {status.code(), absl::StrCat(name, ": this is ", Describe(found),
                                      ", not ", Describe(wanted))};
}

}  // namespace basil
