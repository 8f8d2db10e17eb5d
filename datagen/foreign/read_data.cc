#include "datagen/foreign/read_data.h"

#include <array>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "datagen/foreign/binpack.h"
#include "datagen/foreign/readers.h"
#include "engine/base/status_macros.h"
#include "engine/io/input.h"

namespace basil {
namespace {

// By DataFormat::Kind.
constexpr std::array kNames = {"",     "viri",   "binpack",
                               "text", "bullet", "plain"};

absl::Status ReadForeign(ByteStream bytes, const DataFormat& format,
                         const GameVisitor& visitor) {
  if (bytes.Kind() == FileKind::kGames) {
    return absl::InvalidArgumentError(absl::StrCat(
        bytes.name(), ": holds Basil's own games; leave out --format"));
  }
  if (visitor.on_header) {
    data::Header header;
    header.set_source(bytes.name().substr(bytes.name().rfind('/') + 1));
    header.add_outside_sources(absl::StrCat(kNames[format.kind], " data"));
    RETURN_IF_ERROR(visitor.on_header(header));
  }
  if (format.kind == DataFormat::kViri) return ReadViri(bytes, visitor);
  if (format.kind == DataFormat::kBinpack) return ReadBinpack(bytes, visitor);
  if (format.kind == DataFormat::kBullet) return ReadBullet(bytes, visitor);
  ASSIGN_OR_RETURN(LineReader lines,
                   ReadAsText(std::move(bytes), format.encoding));
  return format.kind == DataFormat::kText
             ? ReadLabelledLines(lines, format.views, visitor)
             : ReadPlain(lines, visitor);
}

// Its first record is then not one of ours.
FaultHandler SuggestingFormat(const FaultHandler& on_fault) {
  return [&](DataFault fault) {
    if (fault.offset == 0 && !fault.cut_off)
      fault.cause += "; another trainer's data needs --format";
    return on_fault(fault);
  };
}

}  // namespace

absl::StatusOr<DataFormat> DataFormat::Named(absl::string_view name,
                                             std::string encoding) {
  for (size_t kind = 0; kind < kNames.size(); ++kind) {
    if (absl::EqualsIgnoreCase(name, kNames[kind]))
      return DataFormat{static_cast<Kind>(kind), std::move(encoding)};
  }
  return absl::InvalidArgumentError(absl::StrCat(
      "a format to read must be text, bullet, viri, binpack or plain, not ",
      Quoted(name)));
}

std::vector<std::string> DataFormat::extensions() const {
  switch (kind) {
    case kViri:
      return {".vf", ".viri"};
    case kBinpack:
      return {".binpack"};
    case kText:
      return {".txt", ".epd", ".book", ".fen", ".fens"};
    case kBullet:
      return {".bin", ".data", ".bf", ".bullet"};
    case kPlain:
      return {".plain"};
    default:
      return {".pb"};
  }
}

absl::Status ReadDataStream(ByteStream bytes, const DataFormat& format,
                            const GameVisitor& visitor) {
  if (format.kind != DataFormat::kBasil)
    return ReadForeign(std::move(bytes), format, visitor);
  if (absl::StartsWith(bytes.Peek(kBinpackMagic.size()), kBinpackMagic))
    return ReadForeign(std::move(bytes), {DataFormat::kBinpack}, visitor);
  return ReadGameStream(std::move(bytes), {visitor.on_header, visitor.on_game,
                                           SuggestingFormat(visitor.on_fault)});
}

absl::Status ReadData(const std::vector<std::string>& paths,
                      const DataFormat& format, const GameVisitor& visitor) {
  ASSIGN_OR_RETURN(const auto files, ListFiles(paths, format.extensions()));
  for (const std::string& file : files) {
    ASSIGN_OR_RETURN(ByteStream bytes, OpenInput(file));
    RETURN_IF_ERROR(ReadDataStream(std::move(bytes), format, visitor));
  }
  return absl::OkStatus();
}

}  // namespace basil
