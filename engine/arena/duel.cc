#include "engine/arena/duel.h"

#include <atomic>
#include <climits>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <vector>

#include "engine/arena/search_player.h"
#include "engine/base/thread_team.h"
#include "engine/game/random_opening.h"

namespace basil {
namespace {

constexpr int kOpeningPlies = 6;
constexpr int kMaxImbalance = 150;

double ThreadSeconds() {
  timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) +
         1e-9 * static_cast<double>(now.tv_nsec);
}

// One of the two models. It keeps track of its own speed.
class Duellist final : public SearchPlayer {
 public:
  // With a `pacer`, its node limits are scaled to take as long as that one's.
  Duellist(const Duel& duel, int number, const Duellist* pacer)
      : SearchPlayer(duel.models[number], duel.hash_megabytes, duel.limits),
        duel_(duel),
        number_(number),
        pacer_(pacer) {}

 private:
  SearchResult Search(const Game& game, const Limits& limits) override {
    if (duel_.before_search) duel_.before_search(number_);
    if (!duel_.equal_time) return SearchPlayer::Search(game, limits);
    const double start = ThreadSeconds();
    SearchResult result =
        SearchPlayer::Search(game, pacer_ ? Paced(limits) : limits);
    seconds_ += ThreadSeconds() - start;
    nodes_ += static_cast<double>(result.nodes);
    return result;
  }

  Limits Paced(Limits limits) const {
    const double odds = speed() / pacer_->speed();
    for (std::optional<uint64_t>* nodes : {&limits.nodes, &limits.soft_nodes}) {
      if (*nodes) *nodes = std::llround(odds * static_cast<double>(**nodes));
    }
    return limits;
  }
  double speed() const { return nodes_ / seconds_; }

  const Duel& duel_;
  const int number_;
  const Duellist* const pacer_;
  // Both models start at the same guess, which the first few moves outweigh.
  double nodes_ = 1000;
  double seconds_ = 0.001;
};

// The first model's half points, or nothing if stopped.
std::optional<int> PlayPair(Duellist& first, Duellist& second, Random random,
                            const std::function<bool()>& stop) {
  const OpeningSampler sampler = {.random_plies = kOpeningPlies,
                                  .max_attempts = INT_MAX};
  // The bar rises, in case the judge finds nothing balanced.
  const Position opening =
      *sampler.Draw(random, [&](const Position& position, int attempt) {
        second.NewGame();
        return std::abs(second.Assess(position)) <= kMaxImbalance + attempt;
      });
  int half_points = 0;
  for (const Color color : kColors) {
    first.NewGame();
    second.NewGame();
    std::array<Player*, 2> players = {&second, &second};
    players[color] = &first;
    const absl::StatusOr<FinishedGame> played =
        PlayGame(players, opening, {}, stop);
    if (!played.ok()) return std::nullopt;
    half_points += HalfPoints(played->outcome.result, color);
  }
  return half_points;
}

}  // namespace

std::optional<Pentanomial> Duel::PlayPairs(
    int64_t first, int count, const std::function<bool()>& stop) const {
  std::vector<std::optional<int>> results(count);
  std::atomic<int> next = 0;
  ThreadTeam(std::min(threads, count)).Run([&](int) {
    Duellist second_model(*this, 1, nullptr);
    Duellist first_model(*this, 0, &second_model);
    for (int pair = 0; !time_is_up() && (pair = next++) < count && !stop();) {
      results[pair] =
          PlayPair(first_model, second_model, Random(seed, first + pair), stop);
    }
  });

  results.resize(std::min(count, next.load()));
  Pentanomial pairs = {};
  for (const std::optional<int> half_points : results) {
    if (!half_points) return std::nullopt;
    ++pairs[*half_points];
  }
  return pairs;
}

EloEstimate CautiousElo(Pentanomial pairs) {
  for (int64_t& count : pairs) ++count;
  return EstimateElo(pairs);
}

}  // namespace basil
