#include "tools/review/analyst_pool.h"

#include <utility>

namespace basil {

AnalystPool::AnalystPool(const AnalysisSettings& settings, int threads) {
  const auto work = [this, &settings](const std::stop_token& stop) {
    // Made on demand: a short file leaves most threads without a task.
    std::optional<Analyst> analyst;
    while (std::optional<Task> task = TakeTask(stop)) {
      if (!analyst) analyst.emplace(settings, signals_);
      Do(*task, *analyst);
      if (signals_.stop) return;
    }
  };
  for (int i = 0; i < threads; ++i) threads_.emplace_back(work);
}

void AnalystPool::Do(const Task& task, Analyst& analyst) {
  SharedGame& game = *task.game;
  if (task.searched) {
    analyst.JudgePart(game.analysis, task.part);
    if (--game.parts_left == 0 && !signals_.stop)
      game.done.set_value(std::move(game.analysis.review()));
    return;
  }
  analyst.SearchPart(game.analysis, task.part);
  if (--game.parts_left > 0) return;
  analyst.Conclude(game.analysis);
  game.parts_left = game.analysis.parts();
  // Ahead of later games, since the report waits for this one.
  const std::lock_guard lock(mutex_);
  for (size_t part = 0; part < game.analysis.parts(); ++part)
    tasks_.push_front({task.game, part, true});
  submitted_.notify_all();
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
