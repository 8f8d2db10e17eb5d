#include "tools/data/export.h"

#include <utility>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "datagen/foreign/binpack.h"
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
  std::string (*encode_block)(absl::string_view) = nullptr;
  bool needs_moves = false;
};

constexpr Format kFormats[] = {
    {.name = "text", .encode_position = ToText},
    {.name = "bullet", .encode_position = ToBullet},
    {.name = "plain", .encode_position = ToPlain, .needs_moves = true},
    {.name = "positions",
     .encode_position = ToPositionFileEntry,
     .file_start = PositionFileStart},
    {.name = "viri", .encode_game = ToViri, .needs_moves = true},
    {.name = "binpack",
     .encode_game = ToBinpackChains,
     .encode_block = BinpackBlock,
     .needs_moves = true},
    {.name = "pgn", .encode_game = ToPgnText, .needs_moves = true},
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

absl::Status CheckFilter(const PositionFilter& filter) {
  if (filter.max_score < 0 || filter.min_ply < 0 ||
      filter.min_ply > filter.max_ply || filter.min_pieces < 0 ||
      filter.min_pieces > filter.max_pieces) {
    return absl::InvalidArgumentError(
        "a filter's bounds must not be negative, nor a minimum above its "
        "maximum");
  }
  return absl::OkStatus();
}

// Encodes games, less the positions that are filtered out or have come before.
class Encoder {
 public:
  Encoder(const Format& format, const ExportOptions& options)
      : format_(format), filter_(options.filter), unique_(options.unique) {
    filter_.quiet_only = options.quiet_only.value_or(!format.encode_game);
  }

  absl::Status Encode(const StoredGame& game, const ByteSink& sink) {
    game_ = game;
    for (auto& [position, move, score] : game_.plies) {
      if (score && !Keeps(position, move, *score)) score.reset();
      if (move || !format_.needs_moves) continue;
      move = StandInMove(position);
      if (!move || !score) return absl::OkStatus();
    }
    if (format_.encode_game) return sink(format_.encode_game(game_));
    for (const TrainingPosition& kept :
         KeptPositions(game_, {.quiet_only = false}))
      RETURN_IF_ERROR(sink(format_.encode_position(kept)));
    return absl::OkStatus();
  }

 private:
  bool Keeps(const Position& position, Move move, int score) {
    return filter_.Keeps(position, move, score) &&
           (!unique_ || !game_.result || seen_.insert(position.key()).second);
  }

  const Format format_;
  PositionFilter filter_;
  const bool unique_;
  absl::flat_hash_set<Key> seen_;
  StoredGame game_;
};

// Gathers items into blocks, where the format has them.
class BlockWriter {
 public:
  BlockWriter(const Format& format, AtomicFile& file)
      : encode_(format.encode_block), file_(file) {}

  absl::Status Write(absl::string_view item) {
    constexpr size_t kBlockBytes = 1 << 20;
    if (!encode_) return file_.Write(item);
    absl::StrAppend(&block_, item);
    return block_.size() < kBlockBytes ? absl::OkStatus() : Flush();
  }

  absl::Status Flush() {
    if (block_.empty()) return absl::OkStatus();
    return file_.Write(encode_(std::exchange(block_, {})));
  }

 private:
  std::string (*encode_)(absl::string_view);
  AtomicFile& file_;
  std::string block_;
};

absl::Status WriteShuffled(Shuffler& shuffler, uint64_t total,
                           BlockWriter& file) {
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
  RETURN_IF_ERROR(CheckFilter(options.filter));
  ASSIGN_OR_RETURN(const auto files,
                   ListFiles(source.paths, source.format.extensions()));
  const OverwritePolicy policy = {files, options.force};
  RETURN_IF_ERROR(policy.Check(options.out, IsExport));
  ASSIGN_OR_RETURN(AtomicFile file, AtomicFile::Create(options.out));
  if (format.file_start) RETURN_IF_ERROR(file.Write(format.file_start()));

  Shuffler shuffler(options.shuffle_seed.value_or(0),
                    options.shuffle_memory_bytes);
  Encoder encoder(format, options);
  BlockWriter writer(format, file);
  uint64_t games = 0;
  uint64_t items = 0;
  const ByteSink sink = [&](absl::string_view item) {
    if (item.empty()) return absl::OkStatus();
    ++items;
    return options.shuffle_seed ? shuffler.Add(item) : writer.Write(item);
  };
  const auto on_game = [&](const StoredGame& game, const RecordPlace&) {
    ++games;
    return encoder.Encode(game, sink);
  };
  RETURN_IF_ERROR(ScanGames(
      files, {.on_game = on_game, .on_fault = FaultPolicy(source, log)},
      source.format));
  RETURN_IF_ERROR(WriteShuffled(shuffler, items, writer));
  RETURN_IF_ERROR(writer.Flush());
  RETURN_IF_ERROR(file.Commit());
  log << "Wrote " << items << (format.encode_game ? " of " : " positions from ")
      << games
      << (source.format.holds_games() ? " games to " : " positions to ")
      << options.out << "\n";
  return absl::OkStatus();
}

}  // namespace basil
