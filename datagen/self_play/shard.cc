#include "datagen/self_play/shard.h"

#include <fnmatch.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <system_error>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "datagen/format/reader.h"
#include "datagen/format/record.h"
#include "engine/base/status_macros.h"
#include "engine/run/run_folder.h"
#include "eval/models/run_model.h"
#include "google/protobuf/util/message_differencer.h"

namespace basil {
namespace {

namespace fs = std::filesystem;

// Such as "settings.nodes: 2500 -> 5000"; empty if there are none.
std::string Differences(const data::Header& stored,
                        const data::Header& wanted) {
  std::string report;
  google::protobuf::util::MessageDifferencer differencer;
  differencer.set_message_field_comparison(differencer.EQUIVALENT);
  differencer.ReportDifferencesToString(&report);
  differencer.Compare(stored, wanted);
  return absl::StrReplaceAll(absl::StripAsciiWhitespace(report),
                             {{"modified: ", ""}, {"\n", ", "}});
}

absl::Status CheckSameRun(const std::string& path, const data::Header& stored,
                          const WantedRun& run) {
  data::Header wanted = run.header;
  if (run.model && stored.uci_engine().empty()) {
    wanted.set_engine(stored.engine());
    wanted.set_engine_signature(stored.engine_signature());
    if (MayGoOnWith(*run.model, stored.evaluator_fingerprint()))
      wanted.set_evaluator_fingerprint(stored.evaluator_fingerprint());
  }
  if (stored.settings().tablebase_checksum() == 0)
    wanted.mutable_settings()->clear_tablebase_checksum();
  const std::string differences = Differences(stored, wanted);
  if (differences.empty()) return absl::OkStatus();
  return absl::FailedPreconditionError(absl::StrCat(
      path, " belongs to a different run (", differences,
      "); resume it with its own engine and settings, or use another folder"));
}

// By path. A shard's faults are for its own process to report.
std::map<std::string, data::Header> HeadersIn(const std::string& folder) {
  std::map<std::string, data::Header> headers;
  std::error_code error;
  for (const fs::path& path : fs::directory_iterator(folder, error)) {
    if (fnmatch("games-*-of-*.pb", path.filename().c_str(), 0) != 0) continue;
    absl::StatusOr<RecordReader> reader = RecordReader::Open(path);
    if (reader.ok() && reader->Next(StopAtDamage).value_or(false) &&
        reader->record().has_header())
      headers[path] = reader->record().header();
  }
  return headers;
}

// A folder split in two ways, or among two engines, would double or mix games.
absl::Status CheckShardsIn(const std::string& folder, WantedRun run) {
  for (const auto& [path, stored] : HeadersIn(folder)) {
    run.header.set_shard_index(stored.shard_index());
    if (!run.seed_given) run.header.set_seed(stored.seed());
    RETURN_IF_ERROR(CheckSameRun(path, stored, run));
  }
  return absl::OkStatus();
}

}  // namespace

std::optional<data::Header> StoredHeader(const std::string& folder,
                                         int shard_index) {
  std::optional<data::Header> found;
  for (const auto& [path, header] : HeadersIn(folder)) {
    if (!found || std::cmp_equal(header.shard_index(), shard_index))
      found = header;
  }
  return found;
}

Shard::Shard(std::string path, Appender file)
    : path_(std::move(path)), file_(std::move(file)) {}

absl::StatusOr<Shard> Shard::Open(const std::string& folder,
                                  const WantedRun& run) {
  ASSIGN_OR_RETURN(const RunFolder shared, RunFolder::OpenShared(folder));
  RETURN_IF_ERROR(CheckShardsIn(folder, run));

  const data::Header& header = run.header;
  const std::string path = shared.Path(absl::StrFormat(
      "games-%05d-of-%05d.pb", header.shard_index(), header.shard_count()));
  ASSIGN_OR_RETURN(Appender file, Appender::Open(path));
  Shard shard(path, std::move(file));
  RETURN_IF_ERROR(shard.Resume(run));
  return shard;
}

absl::Status Shard::Resume(const WantedRun& run) {
  uint64_t sound_size = file_.size();
  bool has_header = false;
  const auto on_header = [&](const data::Header& stored) {
    has_header = Differences(stored, run.header).empty();
    return CheckSameRun(path_, stored, run);
  };
  const auto on_game = [&](const StoredGame& game, const RecordPlace&) {
    earlier_numbers_.push_back(game.number);
    Count(game);
    return absl::OkStatus();
  };
  const auto on_fault = [&](const DataFault& fault) {
    sound_size = fault.offset;
    if (fault.cut_off) return absl::OkStatus();
    return absl::DataLossError(absl::StrCat(
        fault.Message(),
        "; after `data repair`, resuming plays the lost games again"));
  };
  RETURN_IF_ERROR(ReadGames({path_}, {on_header, on_game, on_fault}));
  std::ranges::sort(earlier_numbers_);

  if (sound_size < file_.size()) RETURN_IF_ERROR(file_.Truncate(sound_size));
  if (!has_header) RETURN_IF_ERROR(file_.Append(RecordBytes(run.header)));
  return file_.Sync();
}

bool Shard::HadGame(uint64_t number) const {
  return std::ranges::binary_search(earlier_numbers_, number);
}

absl::Status Shard::Add(const StoredGame& game) {
  RETURN_IF_ERROR(file_.Append(RecordBytes(game)));
  Count(game);
  return absl::OkStatus();
}

void Shard::Count(const StoredGame& game) {
  positions_ += game.plies.size();
  ++(game.result ? results_[static_cast<int>(*game.result)]
                 : games_without_result_);
}

}  // namespace basil
