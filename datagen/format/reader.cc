#include "datagen/format/reader.h"

#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "datagen/format/record.h"
#include "engine/base/status_macros.h"
#include "engine/io/input.h"
#include "engine/io/line_reader.h"

namespace basil {
namespace {

absl::Status CheckVersion(const data::Header& header, const RecordPlace& at) {
  if (header.format_version() <= kDataFormatVersion) return absl::OkStatus();
  return absl::UnimplementedError(
      absl::StrCat(at.path, ": offset ", at.offset, ": format version ",
                   header.format_version(), ", written by ",
                   Quoted(header.engine()), ", is newer than version ",
                   kDataFormatVersion, ", which this build reads"));
}

}  // namespace

absl::Status ReadGameStream(ByteStream bytes, const GameVisitor& visitor) {
  const std::string path = bytes.name();
  RecordReader reader(std::move(bytes));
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

absl::Status ReadGames(const std::vector<std::string>& paths,
                       const GameVisitor& visitor) {
  ASSIGN_OR_RETURN(const std::vector<std::string> files, ListFiles(paths));
  for (const std::string& file : files) {
    ASSIGN_OR_RETURN(ByteStream bytes, OpenInput(file));
    RETURN_IF_ERROR(ReadGameStream(std::move(bytes), visitor));
  }
  return absl::OkStatus();
}

bool HoldsGames(ByteStream& bytes) {
  return bytes.Kind() == FileKind::kGames ||
         absl::EndsWithIgnoreCase(bytes.name(), ".pb");
}

}  // namespace basil
