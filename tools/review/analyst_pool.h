// Analyses several games at once, each on one thread.

#pragma once

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "tools/review/analyst.h"

namespace basil {

class AnalystPool {
 public:
  using Pending = std::future<GameReview>;

  // `settings` must outlive the pool.
  AnalystPool(const AnalysisSettings& settings, int threads);
  // Abandons whatever is unfinished, and its futures with it.
  ~AnalystPool() { signals_.stop = true; }

  Pending Submit(GameReview review);

 private:
  struct Task {
    GameReview review;
    std::promise<GameReview> done = {};
  };

  std::optional<Task> TakeTask(const std::stop_token& stop);

  SearchSignals signals_;
  std::mutex mutex_;
  std::condition_variable_any submitted_;
  std::deque<Task> tasks_;
  std::vector<std::jthread> threads_;  // Last, to be joined first.
};

}  // namespace basil
