#include "engine/search/mate_hunter.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "engine/search/mating_evaluator.h"
#include "engine/search/parameters.h"

namespace basil {
namespace {

// Searches as short as those of self-play do without it.
constexpr uint64_t kLeastNodes = 5000;
// With fewer, there is no material to distract the main search from the mate.
constexpr int kFewestMen = 5;
// Trying every move for one more would take seconds.
constexpr int kLongestSolvedMate = 3;

bool IsQuickerMate(const Line& line, const Line& other) {
  return IsMate(line.score) && std::abs(line.score) > std::abs(other.score);
}

void Adopt(Line mate, std::vector<Line>& lines) {
  // That the mover is mated says nothing of how the other lines rank.
  if (!IsQuickerMate(mate, lines.front()) ||
      (IsLoss(mate.score) && lines.size() > 1)) {
    return;
  }
  mate.depth = lines.front().depth;
  mate.selective_depth = std::max(mate.selective_depth, mate.depth);
  const auto replaced =
      std::find_if(lines.begin(), lines.end() - 1, [&](const Line& line) {
        return line.moves.front() == mate.moves.front();
      });
  *replaced = std::move(mate);
  std::rotate(lines.begin(), replaced, replaced + 1);
}

}  // namespace

void MateHunter::Clear() {
  worker_.reset();
  mate_.reset();
}

void MateHunter::StartSearch() {
  // Having sacrificed for a mate, the main search may no longer see a lead.
  wanted_ = mate_.has_value();
  begun_ = false;
  mate_.reset();
}

void MateHunter::TakeTurn(Job& job, uint64_t nodes, std::vector<Line>& lines) {
  // A later iteration may prune its way past the mate that this one has found.
  Remember(lines.front());
  wanted_ |= std::abs(lines.front().score) > tuned::hunt_score;
  const bool distracted = wanted_ && nodes >= kLeastNodes &&
                          Count(job.game.position().occupied()) >= kFewestMen;
  if (job.limits.mate || distracted) Hunt(job, nodes);
  if (mate_) Adopt(*mate_, lines);
}

void MateHunter::Remember(const Line& line) {
  if (IsQuickerMate(line, mate_.value_or(Line()))) mate_ = line;
}

void MateHunter::Hunt(Job& job, uint64_t nodes) {
  const Limits& limits = job.limits;
  if (!worker_) {
    worker_ = std::make_unique<Worker>(std::make_unique<MatingEvaluator>(),
                                       table_, Worker::kMateHunter);
  }
  if (!std::exchange(begun_, true)) {
    worker_->Prepare(job);
    if (limits.mate)
      Remember(worker_->Solve(std::min(*limits.mate, kLongestSolvedMate))
                   .value_or(Line()));
  }
  worker_->DeepenUntil(nodes * tuned::hunt_nodes_percent / 100);
  for (const Line& line : worker_->lines()) Remember(line);
}

}  // namespace basil
