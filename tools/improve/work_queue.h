// Processes on other machines that play for one learner, through a shared
// folder. Nobody takes a lock or waits for anybody: the learner posts a job,
// and each worker hands in a file of games now and then by renaming it.
//
//   workers/job.json   what to play with
//   workers/book.epd   the openings, if the job has any
//   workers/ID/        a batch that is being played
//   workers/ID.pb      a batch that is finished

#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "absl/status/statusor.h"
#include "datagen/self_play/generate.h"
#include "engine/io/overwrite.h"

namespace basil {

using Notice = std::function<void(const std::string&)>;

// The learner's side.
class WorkQueue {
 public:
  explicit WorkQueue(const std::string& run_folder);

  absl::Status Open(const OverwritePolicy& policy,
                    const DatagenOptions& games) const;
  // `evaluator` is a built-in one's name, or a path inside the run's folder.
  absl::Status Post(const std::string& evaluator,
                    const DatagenOptions& games) const;
  // Sends the workers home.
  void Close() const;

  // Moves finished batches into `folder`, until they hold `wanted` positions,
  // and returns how many they do. It also takes those that dead workers left,
  // and sets damaged ones aside.
  absl::StatusOr<uint64_t> Collect(const std::string& folder, uint64_t wanted,
                                   const Notice& notice) const;

 private:
  std::string path_;
};

struct WorkerOptions {
  std::string run_folder;
  int threads = 1;
  double batch_seconds = 60;
  // How long to wait for a learner's first job.
  double patience_seconds = 600;
};

// Plays until `stop` says so or the learner has finished. Each batch is told to
// `notice`.
absl::Status PlayForLearner(const WorkerOptions& options,
                            const std::function<bool()>& stop,
                            const Notice& notice);

}  // namespace basil
