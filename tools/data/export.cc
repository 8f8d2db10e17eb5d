#include "tools/data/export.h"

#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "engine/io/line_reader.h"
#include "engine/io/shuffler.h"
#include "engine/run/progress.h"
#include "tools/data/encodings.h"
#include "tools/data/pgn.h"

namespace basil {
namespace {

// A format encodes either positions or games.
struct Format {
  const char* name;
  std::string (*encode_position)(const TrainingPosition&) = nullptr;
  std::string (*encode_game)(const StoredGame&) = nullptr;
  std::string (*file_start)() = nullptr;
};

constexpr Format kFormats[] = {
    {.name = "text", .encode_position = ToText},
    {.name = "bullet", .encode_position = ToBullet},
    {.name = "plain", .encode_position = ToPlain},
    {.name = "positions",
     .encode_position = ToPositionFileEntry,
     .file_start = PositionFileStart},
    {.name = "viri", .encode_game = ToViri},
    {.name = "pgn", .encode_game = ToPgnText},
};

absl::StatusOr<Format> FindFormat(absl::string_view name) {
  std::vector<absl::string_view> names;
  for (const Format& format : kFormats) {
    if (absl::EqualsIgnoreCase(name, format.name)) return format;
    names.emplace_back(format.name);
  }
  return absl::InvalidArgumentError(absl::StrCat("--format must be one of ",
                                                 absl::StrJoin(names, ", "),
                                                 ", not ", Quoted(name)));
}

bool IsExport(absl::string_view head) {
  return IsEncoded(head) || IsExportedPgn(head);
}

absl::Status CheckFilter(const PositionFilter& filter, const Format& format) {
  if (format.encode_game &&
      filter != PositionFilter{.quiet_only = filter.quiet_only}) {
    return absl::InvalidArgumentError(absl::StrCat(
        format.name, " holds whole games, so it takes no position filter"));
  }
  if (filter.max_score < 0 || filter.min_ply < 0 ||
      filter.min_ply > filter.max_ply || filter.min_pieces < 0 ||
      filter.min_pieces > filter.max_pieces) {
    return absl::InvalidArgumentError(
        "a filter's bounds must not be negative, nor a minimum above its "
        "maximum");
  }
  return absl::OkStatus();
}

absl::Status Encode(const StoredGame& game, const Format& format,
                    const PositionFilter& filter, const ByteSink& sink) {
  if (format.encode_game) return sink(format.encode_game(game));
  for (const TrainingPosition& kept : KeptPositions(game, filter)) {
    RETURN_IF_ERROR(sink(format.encode_position(kept)));
  }
  return absl::OkStatus();
}

absl::Status WriteShuffled(Shuffler& shuffler, uint64_t total,
                           AtomicFile& file) {
  Progress progress;
  uint64_t written = 0;
  return shuffler.Drain([&](absl::string_view item) {
    RETURN_IF_ERROR(CheckInterrupt());
    if (++written % 1024 == 0 && progress.Due()) {
      progress.Show(absl::StrCat("shuffled ", written, " of ", total));
    }
    return file.Write(item);
  });
}

}  // namespace

absl::Status ExportGames(const DataSource& source, const ExportOptions& options,
                         std::ostream& log) {
  ASSIGN_OR_RETURN(const Format format, FindFormat(options.format));
  RETURN_IF_ERROR(CheckFilter(options.filter, format));
  ASSIGN_OR_RETURN(const auto files, ListFiles(source.paths));
  const OverwritePolicy policy = {files, options.force};
  RETURN_IF_ERROR(policy.Check(options.out, IsExport));
  ASSIGN_OR_RETURN(AtomicFile file, AtomicFile::Create(options.out));
  if (format.file_start) RETURN_IF_ERROR(file.Write(format.file_start()));

  Shuffler shuffler(options.shuffle_seed.value_or(0),
                    options.shuffle_memory_bytes);
  uint64_t games = 0;
  uint64_t items = 0;
  const ByteSink sink = [&](absl::string_view item) {
    if (item.empty()) return absl::OkStatus();
    ++items;
    return options.shuffle_seed ? shuffler.Add(item) : file.Write(item);
  };
  const auto on_game = [&](const StoredGame& game, const RecordPlace&) {
    ++games;
    return Encode(game, format, options.filter, sink);
  };
  RETURN_IF_ERROR(ScanGames(
      files, {.on_game = on_game, .on_fault = FaultPolicy(source, log)}));
  RETURN_IF_ERROR(WriteShuffled(shuffler, items, file));
  RETURN_IF_ERROR(file.Commit());
  log << "Wrote " << items << (format.encode_game ? " of " : " positions from ")
      << games << " games to " << options.out << "\n";
  return absl::OkStatus();
}

}  // namespace basil
