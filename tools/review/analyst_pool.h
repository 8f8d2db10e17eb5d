// Analyses games on several threads, which share even a single game.

#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <future>
#include <memory>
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
  struct SharedGame {
    explicit SharedGame(GameReview review) : analysis(std::move(review)) {}

    Analysis analysis;
    std::atomic<size_t> parts_left = analysis.parts();
    std::promise<GameReview> done;
  };
  struct Task {
    std::shared_ptr<SharedGame> game;
    size_t part;
    bool searched = false;  // So that it is now to be judged.
  };

  void Do(const Task& task, Analyst& analyst);
  std::optional<Task> TakeTask(const std::stop_token& stop);

  SearchSignals signals_;
  std::mutex mutex_;
  std::condition_variable_any submitted_;
  std::deque<Task> tasks_;
  std::vector<std::jthread> threads_;  // Last, to be joined first.
};

}  // namespace basil
