#include "tools/review/analyst_pool.h"

#include <utility>

namespace basil {

AnalystPool::AnalystPool(const AnalysisSettings& settings, int threads) {
  const auto work = [this, &settings](const std::stop_token& stop) {
    // Made on demand: a short file leaves most threads without a task.
    std::optional<Analyst> analyst;
    while (std::optional<Task> task = TakeTask(stop)) {
      if (!analyst) analyst.emplace(settings, signals_);
      SharedGame& game = *task->game;
      analyst->SearchPart(game.analysis, task->part);
      if (signals_.stop) return;
      if (--game.parts_left == 0 && analyst->Conclude(game.analysis))
        game.done.set_value(std::move(game.analysis.review()));
    }
  };
  for (int i = 0; i < threads; ++i) threads_.emplace_back(work);
}

AnalystPool::Pending AnalystPool::Submit(GameReview review) {
  const auto game = std::make_shared<SharedGame>(std::move(review));
  const std::lock_guard lock(mutex_);
  for (size_t part = 0; part < game->analysis.parts(); ++part)
    tasks_.push_back({game, part});
  submitted_.notify_all();
  return game->done.get_future();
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
