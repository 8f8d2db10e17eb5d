#include "tools/review/habits.h"

#include <algorithm>
#include <functional>
#include <map>

namespace basil {
namespace {

constexpr size_t kHabitsShown = 3;
constexpr size_t kExamplesShown = 3;

// By Cause.
constexpr std::array kHabitNames = {"Overlooking the opponent's mates",
                                    "Missing mates",
                                    "Letting the opponent escape with a draw",
                                    "Walking into tactics",
                                    "Missing chances to win material",
                                    "Leaving the king unsafe",
                                    "Misjudging passed pawns",
                                    "Misjudging pawn weaknesses",
                                    "Shutting pieces in",
                                    "Moving pieces to worse squares",
                                    "Not meeting the opponent's threats",
                                    "",
                                    "Misplaying endings",
                                    "Leaving pieces en prise",
                                    "Misjudging trades",
                                    "Making the first capture in sight",
                                    "Handing over the initiative",
                                    "Missing active moves"};
static_assert(kHabitNames.size() == kCauseNames.size());

std::vector<double> Trend(const std::map<int64_t, double>& costs,
                          int64_t games) {
  constexpr int64_t kMostStretches = 8;
  const int64_t stretches =
      std::min(games / Habits::kLeastGames, kMostStretches);
  const auto first_game = [&](int64_t stretch) {
    return games * stretch / stretches;
  };
  std::vector<double> trend;
  for (int64_t stretch = 0; stretch < stretches; ++stretch) {
    const int64_t first = first_game(stretch);
    const int64_t end = first_game(stretch + 1);
    double points = 0;
    for (auto cost = costs.lower_bound(first); cost != costs.lower_bound(end);
         ++cost)
      points += cost->second;
    trend.push_back(points / static_cast<double>(end - first));
  }
  return trend;
}

}  // namespace

const char* Habit::name() const { return kHabitNames[static_cast<int>(cause)]; }

void Habits::Add(const GameReview& review) {
  if (review.judged[kWhite] == review.judged[kBlack]) return;
  ++games_;
  std::map<Cause, Habit::Example> worst;
  for (size_t plies = 0; const ReviewedMove& move : review.moves) {
    ++plies;
    if (!move.mistake) continue;
    const Reason& reason = move.mistake->reason;
    Habit& habit = by_cause_[static_cast<int>(reason.cause)];
    habit.cause = reason.cause;
    ++habit.count;
    habit.points += move.loss / 100;
    costs_[static_cast<int>(reason.cause)][games_ - 1] += move.loss / 100;
    if (!worst.contains(reason.cause) || move.loss > worst[reason.cause].loss)
      worst[reason.cause] = {review.number, plies, move.Label(), reason.text,
                             move.loss};
  }
  for (const auto& [cause, example] : worst) {
    Habit& habit = by_cause_[static_cast<int>(cause)];
    ++habit.games;
    habit.examples.push_back(example);
    std::ranges::stable_sort(habit.examples, std::greater(),
                             &Habit::Example::loss);
    habit.examples.resize(std::min(habit.examples.size(), kExamplesShown));
  }
}

std::vector<Habit> Habits::Costliest() const {
  if (games_ < kLeastGames) return {};
  std::vector<Habit> habits;
  for (const Habit& habit : by_cause_) {
    if (habit.cause != Cause::kUnexplained &&
        habit.games >= kLeastGamesWithHabit)
      habits.push_back(habit);
  }
  std::ranges::stable_sort(habits, std::greater(), &Habit::points);
  habits.resize(std::min(habits.size(), kHabitsShown));
  for (Habit& habit : habits)
    habit.trend = Trend(costs_[static_cast<int>(habit.cause)], games_);
  return habits;
}

}  // namespace basil
