#include "tools/improve/work_queue.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "datagen/self_play/generate.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "engine/notation/fen.h"
#include "engine/openings/openings.h"
#include "engine/run/progress.h"
#include "eval/models/models.h"
#include "nlohmann/json.hpp"
#include "tools/improve/folder.h"

namespace basil {
namespace {

namespace fs = std::filesystem;

constexpr const char* kJobFile = "/job.json";
constexpr const char* kBookFile = "/book.epd";
constexpr const char* kBookTitle =
    "# The openings of a run of Basil's improve\n";
// A batch that has not grown for this long has lost its worker.
constexpr std::chrono::hours kAbandonedAfter(1);

std::string QueuePath(const std::string& run_folder) {
  return absl::StrCat(run_folder, "/", kWorkersFolder);
}

// It may be gone already, if the learner took the worker for dead.
void Submit(const fs::path& batch) {
  std::error_code gone;
  fs::rename(batch / kGamesFileName, batch.string() + ".pb", gone);
  fs::remove(batch, gone);
}

// The folder may hold a user's files too.
bool IsBatch(const fs::path& path) {
  const std::string name = path.stem();
  return name.size() == 16 && std::ranges::all_of(name, absl::ascii_isxdigit);
}

bool IsAbandoned(const fs::path& batch) {
  std::error_code missing;
  const fs::file_time_type written =
      fs::last_write_time(batch / kGamesFileName, missing);
  return !missing &&
         fs::file_time_type::clock::now() - written > kAbandonedAfter;
}

// Not found if there is no job.
absl::Status TakeJob(const std::string& run_folder, DatagenOptions& games) {
  const std::string path = QueuePath(run_folder) + kJobFile;
  ASSIGN_OR_RETURN(const std::string text, ReadFile(path, 1 << 16));
  const nlohmann::json job = nlohmann::json::parse(text, nullptr, false);
  const auto has_number = [&](const char* name) {
    return job.value(name, nlohmann::json()).is_number();
  };
  if (!job.is_object() ||
      !job.value("evaluator", nlohmann::json()).is_string() ||
      !std::ranges::all_of(std::array{"nodes", "hash", "double_chess960",
                                      "middlegames", "openings"},
                           has_number)) {
    return absl::InvalidArgumentError(path + ": is not a learner's job");
  }
  std::string evaluator = job["evaluator"];
  if (absl::StrContains(evaluator, '.'))
    evaluator = absl::StrCat(run_folder, "/", evaluator);
  const auto model = LoadModel(evaluator);
  if (!model.ok()) return absl::UnavailableError(model.status().message());
  std::vector<Position> book;
  if (job["openings"] > 0) {
    const absl::Status read = ForEachOpening(QueuePath(run_folder) + kBookFile,
                                             {}, CollectInto(book));
    if (!read.ok()) return absl::UnavailableError(read.message());
  }
  games.book = std::move(book);
  games.nodes = job["nodes"];
  games.hash_mb = job["hash"];
  games.double_chess960_share = job["double_chess960"].get<double>();
  games.middlegames_share = job["middlegames"].get<double>();
  games.model = *model;
  return absl::OkStatus();
}

}  // namespace

WorkQueue::WorkQueue(const std::string& run_folder)
    : path_(QueuePath(run_folder)) {}

absl::Status WorkQueue::Open(const OverwritePolicy& policy,
                             const DatagenOptions& games) const {
  RETURN_IF_ERROR(CreateFolder(path_));
  RETURN_IF_ERROR(
      policy.Check(path_ + kJobFile, Containing(R"("evaluator":)")));
  if (games.book.empty()) return absl::OkStatus();
  RETURN_IF_ERROR(policy.Check(path_ + kBookFile, Containing(kBookTitle)));
  std::string book = kBookTitle;
  for (const Position& opening : games.book)
    absl::StrAppend(&book, ToFen(opening), "\n");
  return WriteFile(path_ + kBookFile, book);
}

absl::Status WorkQueue::Post(const std::string& evaluator,
                             const DatagenOptions& games) const {
  const nlohmann::json text = {
      {"evaluator", evaluator},
      {"nodes", games.nodes},
      {"hash", games.hash_mb},
      {"double_chess960", games.double_chess960_share.value_or(0)},
      {"middlegames", games.middlegames_share.value_or(0)},
      {"openings", games.book.size()}};
  return WriteFile(path_ + kJobFile, text.dump() + "\n");
}

void WorkQueue::Close() const {
  std::error_code ignored;
  fs::remove(path_ + kJobFile, ignored);
  fs::remove(path_, ignored);  // If it is empty.
}

absl::StatusOr<uint64_t> WorkQueue::Collect(const std::string& folder,
                                            uint64_t wanted,
                                            const Notice& notice) const {
  std::error_code error;
  const std::vector<fs::path> batches(fs::directory_iterator(path_, error), {});
  uint64_t positions = 0;
  for (const fs::path& batch : batches) {
    if (positions >= wanted) break;
    if (!IsBatch(batch)) continue;
    if (batch.extension() != ".pb") {
      if (IsAbandoned(batch)) Submit(batch);
      continue;
    }
    const absl::StatusOr<uint64_t> count = CountPositions({batch});
    if (!count.ok())
      notice(absl::StrCat("set aside ", count.status().message()));
    RETURN_IF_ERROR(CreateFolder(folder));
    fs::rename(batch,
               count.ok() ? folder / batch.filename()
                          : fs::path(batch.string() + ".damaged"),
               error);
    if (error) {
      return absl::UnavailableError(
          absl::StrCat(batch.string(), ": ", error.message()));
    }
    positions += count.value_or(0);
  }
  return positions;
}

absl::Status PlayForLearner(const WorkerOptions& options,
                            const std::function<bool()>& stop,
                            const Notice& notice) {
  DatagenOptions games;
  bool has_waited = false;
  for (const Progress since_start; !stop();) {
    const absl::Status job = TakeJob(options.run_folder, games);
    if (!games.model) {
      if (since_start.seconds() > options.patience_seconds) {
        return absl::NotFoundError(absl::StrCat("no learner is running in ",
                                                options.run_folder, ": ",
                                                job.message()));
      }
      if (!std::exchange(has_waited, true))
        notice("waiting for a learner in " + options.run_folder);
      std::this_thread::sleep_for(std::chrono::milliseconds(200));
      continue;
    }
    if (absl::IsNotFound(job)) break;
    if (!job.ok())
      notice(absl::StrCat("keeping the last network: ", job.message()));

    games.threads = options.threads;
    games.budget.seconds = options.batch_seconds;
    games.seed = FreshSeed();
    games.folder = absl::StrCat(QueuePath(options.run_folder), "/",
                                absl::Hex(*games.seed, absl::kZeroPad16));
    const absl::StatusOr<DatagenReport> report =
        GenerateGames(games, [&](const DatagenReport&) { return !stop(); });
    Submit(games.folder);
    RETURN_IF_ERROR(report.status());
    notice(absl::StrCat("handed in ", report->positions, " positions by ",
                        games.model->name(), " ", games.model->fingerprint()));
  }
  return absl::OkStatus();
}

}  // namespace basil
