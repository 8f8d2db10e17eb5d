#include "engine/notation/epd.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/base/status_macros.h"
#include "engine/notation/fen.h"
#include "engine/notation/typography.h"

namespace basil {
namespace {

// None of these can be a move, so each starts an operation wherever it stands.
bool IsUnmistakableOpcode(absl::string_view word) {
  constexpr std::array<absl::string_view, 6> kOpcodes = {"am", "bm", "dm",
                                                         "id", "c0", "c9"};
  return std::ranges::any_of(kOpcodes, [&](absl::string_view opcode) {
    return absl::EqualsIgnoreCase(word, opcode);
  });
}

std::vector<EpdOperation> ParseOperations(absl::string_view text) {
  constexpr absl::string_view kSeparators = " \t\r\n,;";
  std::vector<EpdOperation> operations;
  bool expect_opcode = true;
  while (!text.empty()) {
    if (absl::StrContains(kSeparators, text[0])) {
      expect_opcode |= text[0] == ';';
      text.remove_prefix(1);
      continue;
    }
    const bool quoted = absl::ConsumePrefix(&text, "\"");
    const absl::string_view word =
        text.substr(0, text.find_first_of(quoted ? "\"" : kSeparators));
    text.remove_prefix(word.size());
    if (quoted) absl::ConsumePrefix(&text, "\"");

    if (expect_opcode || (!quoted && IsUnmistakableOpcode(word))) {
      operations.push_back({absl::AsciiStrToLower(word), {}});
    } else {
      operations.back().operands.emplace_back(word);
    }
    expect_opcode = false;
  }
  return operations;
}

void ReadCounter(const EpdOperation* operation, int& counter) {
  int value = 0;
  if (operation && operation->operands.size() == 1 &&
      absl::SimpleAtoi(operation->operands[0], &value)) {
    counter = value;
  }
}

}  // namespace

const EpdOperation* Epd::Find(absl::string_view opcode) const {
  const auto found = std::ranges::find_if(
      operations, [&](const EpdOperation& op) { return op.opcode == opcode; });
  return found == operations.end() ? nullptr : &*found;
}

absl::StatusOr<Epd> ParseEpd(absl::string_view line) {
  // Strings in quotes stay as they are.
  const size_t strings = std::min(line.find('"'), line.size());
  const std::string plain = absl::StrCat(
      PlainPunctuation(line.substr(0, strings)), line.substr(strings));
  line = plain;
  Epd epd;
  ASSIGN_OR_RETURN(epd.position, ConsumeFen(line));
  epd.operations = ParseOperations(line);
  if (epd.Find("hmvc") || epd.Find("fmvn")) {
    Setup setup = epd.position.ToSetup();
    ReadCounter(epd.Find("hmvc"), setup.halfmove_clock);
    ReadCounter(epd.Find("fmvn"), setup.fullmove_number);
    ASSIGN_OR_RETURN(epd.position, Position::FromSetup(setup));
  }
  return epd;
}

bool IsFillerLine(absl::string_view line, bool before_first_position) {
  line = absl::StripAsciiWhitespace(line);
  // A date has two slashes, and even a damaged board has more.
  return line.empty() || line[0] == '#' || line[0] == ';' ||
         absl::StartsWith(line, "//") ||
         (before_first_position && std::ranges::count(line, '/') < 4);
}

absl::Status ForEachEpd(const std::string& path,
                        const std::function<absl::Status(const Epd&)>& visit) {
  ASSIGN_OR_RETURN(LineReader reader, LineReader::Open(path));
  return ForEachEpd(std::move(reader), visit);
}

absl::Status ForEachEpd(LineReader reader,
                        const std::function<absl::Status(const Epd&)>& visit) {
  bool found = false;
  absl::Status status;
  while (status.ok() && reader.Next()) {
    if (IsFillerLine(reader.line(), !found)) continue;
    const absl::StatusOr<Epd> epd = ParseEpd(reader.line());
    found |= epd.ok();
    status = epd.ok() ? visit(*epd) : epd.status();
    if (!status.ok() && !absl::IsCancelled(status))
      status = reader.Error(status.message());
  }
  status.Update(reader.status());
  if (found) return status;
  status.Update(InFile(reader.name(), absl::InvalidArgumentError(
                                          "holds no FEN or EPD position")));
  return reader.Explain(status, FileKind::kPositions);
}

absl::StatusOr<std::vector<Position>> ReadPositions(const std::string& path) {
  ASSIGN_OR_RETURN(LineReader reader, LineReader::Open(path));
  return ReadPositions(std::move(reader));
}

absl::StatusOr<std::vector<Position>> ReadPositions(LineReader reader) {
  std::vector<Position> positions;
  RETURN_IF_ERROR(ForEachEpd(std::move(reader), [&](const Epd& epd) {
    positions.push_back(epd.position);
    return absl::OkStatus();
  }));
  return positions;
}

}  // namespace basil
