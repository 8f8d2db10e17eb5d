#include "tools/review/analyst_pool.h"

#include <utility>

namespace basil {

AnalystPool::AnalystPool(const AnalysisSettings& settings, int threads) {
  const auto work = [this, &settings](const std::stop_token& stop) {
    // Made on demand: a short file leaves most threads without a game.
    std::optional<Analyst> analyst;
    while (std::optional<Task> task = TakeTask(stop)) {
      if (!analyst) analyst.emplace(settings, signals_);
      if (!analyst->Analyse(task->review)) return;
      task->done.set_value(std::move(task->review));
    }
  };
  for (int i = 0; i < threads; ++i) threads_.emplace_back(work);
}

AnalystPool::Pending AnalystPool::Submit(GameReview review) {
  const std::lock_guard lock(mutex_);
  tasks_.push_back({std::move(review)});
  submitted_.notify_one();
  return tasks_.back().done.get_future();
}

std::optional<AnalystPool::Task> AnalystPool::TakeTask(
    const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  if (!submitted_.wait(lock, stop, [this] { return !tasks_.empty(); })) {
    return std::nullopt;
  }
  Task task = std::move(tasks_.front());
  tasks_.pop_front();
  return task;
}

}  // namespace basil
