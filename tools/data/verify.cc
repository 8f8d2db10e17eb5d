#include "tools/data/verify.h"

#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <optional>

#include "absl/strings/str_cat.h"
#include "datagen/format/record.h"
#include "engine/base/status_macros.h"
#include "engine/io/appender.h"
#include "engine/io/file.h"
#include "tools/data/scan.h"

namespace basil {
namespace {

bool EndsAsRecorded(const StoredGame& game) {
  switch (game.ending) {
    case data::CHECKMATE:
    case data::STALEMATE:
    case data::INSUFFICIENT_MATERIAL:
    case data::FIFTY_MOVES:
    case data::REPETITION: {
      const std::optional<Outcome> outcome = game.FinalOutcome();
      return outcome && outcome->result == game.result &&
             StoredEnding(outcome->ending) == game.ending;
    }
    case data::ADJUDICATED_WIN:
      return game.result && game.result != Result::kDraw;
    case data::ADJUDICATED_DRAW:
      return game.result == Result::kDraw;
    default:
      return true;
  }
}

struct Findings {
  uint64_t games = 0;
  uint64_t positions = 0;
  uint64_t faults = 0;
};

absl::StatusOr<Findings> Inspect(const std::vector<std::string>& files,
                                 std::ostream& out) {
  Findings found;
  const auto on_fault = [&](const DataFault& fault) {
    ++found.faults;
    out << fault.Message() << "\n";
    return absl::OkStatus();
  };
  const auto on_game = [&](const StoredGame& game, const RecordPlace& place) {
    if (!EndsAsRecorded(game)) {
      return on_fault({.path = place.path,
                       .offset = place.offset,
                       .size = place.size,
                       .cause = absl::StrCat("game ", game.number,
                                             " does not end as recorded")});
    }
    ++found.games;
    found.positions += game.plies.size();
    return absl::OkStatus();
  };
  RETURN_IF_ERROR(ScanGames(files, {.on_game = on_game, .on_fault = on_fault}));
  return found;
}

// Copies records rather than games, so that fields of later releases survive.
absl::Status CopySoundRecords(const std::string& path, AtomicFile& copy) {
  ASSIGN_OR_RETURN(RecordReader reader, RecordReader::Open(path));
  StoredGame game;
  const auto skip = [](const DataFault&) { return absl::OkStatus(); };
  for (bool first = true;; first = false) {
    RETURN_IF_ERROR(CheckInterrupt());
    ASSIGN_OR_RETURN(const bool found, reader.Next(skip));
    if (!found) return absl::OkStatus();
    const data::Record& record = reader.record();
    if (first && !record.has_header()) {
      data::Header blank;
      blank.set_format_version(kDataFormatVersion);
      RETURN_IF_ERROR(copy.Write(RecordBytes(blank)));
    }
    if (!record.has_game() ||
        (DecodeGame(record.game(), game).ok() && EndsAsRecorded(game))) {
      RETURN_IF_ERROR(copy.Write(RecordBytes(record)));
    }
  }
}

// Gives the file a second name that nothing else has, and returns that.
absl::StatusOr<std::string> KeepOriginal(const std::string& path) {
  std::string backup = path + ".damaged";
  for (int number = 2; link(path.c_str(), backup.c_str()) != 0; ++number) {
    if (errno != EEXIST) return FileError(backup);
    backup = absl::StrCat(path, ".damaged.", number);
  }
  return backup;
}

absl::Status RepairFile(const std::string& path, std::ostream& out) {
  ASSIGN_OR_RETURN(const Findings found, Inspect({path}, out));
  if (found.faults == 0) {
    out << path << ": sound\n";
    return absl::OkStatus();
  }
  // It may well be some other kind of file.
  if (found.games == 0) {
    return absl::DataLossError(
        absl::StrCat(path, ": left alone, as it has no game to save"));
  }
  const std::optional<std::string> real = ReplacedFile(path);
  if (!real || KindOf(FileHead(path)) == FileKind::kCompressed) {
    return absl::FailedPreconditionError(absl::StrCat(
        path, ": only a plain file can be repaired; save it as one first"));
  }
  ASSIGN_OR_RETURN(const Appender lock, Appender::Open(*real));
  ASSIGN_OR_RETURN(AtomicFile copy, AtomicFile::Create(*real));
  RETURN_IF_ERROR(CopySoundRecords(*real, copy));
  ASSIGN_OR_RETURN(const std::string backup,
                   KeepOriginal(std::filesystem::canonical(*real)));
  RETURN_IF_ERROR(copy.Commit());
  out << path << ": kept " << found.games << " games; the original is "
      << backup << "\n";
  return absl::OkStatus();
}

}  // namespace

absl::Status VerifyGames(const std::vector<std::string>& paths,
                         std::ostream& out) {
  ASSIGN_OR_RETURN(const std::vector<std::string> files, ListFiles(paths));
  ASSIGN_OR_RETURN(const Findings found, Inspect(files, out));
  out << files.size() << " files, " << found.games << " sound games, "
      << found.positions << " positions, " << found.faults << " faults\n";
  if (found.faults == 0) return absl::OkStatus();
  return absl::DataLossError("faults found; `data repair` cuts them out");
}

absl::Status RepairGames(const std::vector<std::string>& paths,
                         std::ostream& out) {
  ASSIGN_OR_RETURN(const std::vector<std::string> files, ListFiles(paths));
  absl::Status first_error;
  for (const std::string& file : files) {
    RETURN_IF_ERROR(CheckInterrupt());
    first_error.Update(RepairFile(file, out));
  }
  return first_error;
}

}  // namespace basil
