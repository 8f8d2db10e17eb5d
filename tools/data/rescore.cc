#include "tools/data/rescore.h"

#include <atomic>
#include <deque>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "datagen/format/record.h"
#include "engine/base/random.h"
#include "engine/base/status_macros.h"
#include "engine/base/thread_team.h"
#include "engine/io/appender.h"
#include "engine/run/run_folder.h"

namespace basil {
namespace {

// The records that a file starts with, told apart from any others.
struct RecordTrail {
  void Add(uint64_t key) { digest = Random(digest + key, ++count).Next(); }
  void Add(const data::Header& header) {
    Add(Crc32(header.SerializeAsString()));
  }
  void Add(const StoredGame& game) { Add(game.start.key() + game.number); }
  bool operator==(const RecordTrail&) const = default;

  uint64_t count = 0;
  uint64_t digest = 0;
};

class Rescoring {
 public:
  Rescoring(const ScoreSources& sources, int threads, Appender file,
            std::string path)
      : sources_(sources),
        file_(std::move(file)),
        path_(std::move(path)),
        team_(threads) {
    for (int i = 0; i < threads; ++i) scorers_.emplace_back(sources);
  }

  absl::Status ReadEarlierWork() {
    sound_bytes_ = file_.size();
    if (file_.size() == 0) return absl::OkStatus();
    const auto add = [&](const auto& record, const auto&...) {
      stored_.Add(record);
      return CheckInterrupt();
    };
    const auto on_fault = [&](const DataFault& fault) {
      sound_bytes_ = fault.offset;
      return fault.cut_off && fault.offset > 0 ? absl::OkStatus() : NotOurs();
    };
    return ReadGames({path_}, {add, add, on_fault});
  }

  absl::Status Add(data::Header header) {
    sources_.Describe(header);
    header.set_format_version(kDataFormatVersion);
    ASSIGN_OR_RETURN(const bool stored, IsStored(header));
    if (stored) return absl::OkStatus();
    RETURN_IF_ERROR(Flush());
    return file_.Append(RecordBytes(header));
  }

  absl::Status Add(const StoredGame& game) {
    // Enough that the threads seldom wait for each other, and little to lose.
    constexpr size_t kGamesAThread = 16;
    ++games_;
    ASSIGN_OR_RETURN(const bool stored, IsStored(game));
    if (stored) return absl::OkStatus();
    batch_.push_back(game);
    return batch_.size() < kGamesAThread * scorers_.size() ? absl::OkStatus()
                                                           : Flush();
  }

  absl::Status Finish() {
    if (seen_.count < stored_.count) return NotOurs();
    RETURN_IF_ERROR(Flush());
    return file_.Sync();
  }

  uint64_t games() const { return games_; }

 private:
  absl::Status NotOurs() const {
    return absl::FailedPreconditionError(
        path_ +
        ": holds something other than these games with these scores; name "
        "another --out");
  }

  template <typename Record>
  absl::StatusOr<bool> IsStored(const Record& record) {
    if (seen_.count >= stored_.count) return false;
    seen_.Add(record);
    if (seen_.count < stored_.count) return true;
    if (seen_ != stored_) return NotOurs();
    RETURN_IF_ERROR(file_.Truncate(sound_bytes_));
    return true;
  }

  absl::Status Flush() {
    std::vector<absl::Status> statuses(batch_.size());
    std::atomic<size_t> next = 0;
    team_.Run([&](int thread) {
      for (size_t i = 0; (i = next++) < batch_.size();) {
        statuses[i] = scorers_[thread].Rescore(batch_[i]);
        if (!statuses[i].ok()) next = batch_.size();
      }
    });
    for (size_t i = 0; i < batch_.size(); ++i) {
      RETURN_IF_ERROR(statuses[i]);
      RETURN_IF_ERROR(file_.Append(RecordBytes(batch_[i])));
    }
    batch_.clear();
    return absl::OkStatus();
  }

  const ScoreSources& sources_;
  Appender file_;
  const std::string path_;
  uint64_t sound_bytes_ = 0;
  uint64_t games_ = 0;
  RecordTrail stored_;
  RecordTrail seen_;
  std::vector<StoredGame> batch_;
  ThreadTeam team_;
  std::deque<Scorer> scorers_;  // Their engines end before their threads do.
};

}  // namespace

absl::Status RescoreGames(const DataSource& source, const ScoreSources& scorers,
                          int threads, const std::string& out,
                          std::ostream& log) {
  ASSIGN_OR_RETURN(const auto files,
                   ListFiles(source.paths, source.format.extensions()));
  // Whether a file that is there is this run's shows as the run reads it.
  RETURN_IF_ERROR(OverwritePolicy{files}.Check(out, Containing("")));
  ASSIGN_OR_RETURN(Appender file, Appender::Open(out));
  Rescoring rescoring(scorers, threads, std::move(file), out);
  RETURN_IF_ERROR(rescoring.ReadEarlierWork());
  const auto add = [&](const auto& record, const auto&...) {
    return rescoring.Add(record);
  };
  absl::Status status =
      ScanGames(files, {add, add, FaultPolicy(source, log)}, source.format);
  if (status.ok()) status = rescoring.Finish();
  RETURN_IF_ERROR(absl::IsCancelled(status) ? RunInterrupted() : status);
  log << out << ": " << rescoring.games()
      << (source.format.holds_games() ? " games" : " positions")
      << " have new scores\n";
  return absl::OkStatus();
}

}  // namespace basil
