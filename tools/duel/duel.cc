#include "tools/duel/duel.h"

#include <atomic>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <vector>

#include "engine/base/threads.h"
#include "engine/game/adjudicator.h"
#include "engine/game/random_opening.h"
#include "engine/search/searcher.h"

namespace basil {
namespace {

constexpr int kHashMegabytes = 2;
constexpr int kOpeningPlies = 6;
constexpr int kMaxImbalance = 150;

double ThreadSeconds() {
  timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) +
         1e-9 * static_cast<double>(now.tv_nsec);
}

// What one model's searches have cost so far.
struct Speedometer {
  double speed() const { return nodes / seconds; }

  // Both models start at the same guess, which the first few moves outweigh.
  double nodes = 1000;
  double seconds = 0.001;
};

class PairPlayer {
 public:
  explicit PairPlayer(const Duel& duel)
      : duel_(duel),
        searchers_{Searcher(duel.models[0], kHashMegabytes),
                   Searcher(duel.models[1], kHashMegabytes)} {}

  // The first model's half points, or nothing if stopped.
  std::optional<int> Play(int64_t number, const std::function<bool()>& stop) {
    const Position opening = Opening(number);
    const std::optional<Result> as_white = PlayGame(opening, /*white=*/0, stop);
    const std::optional<Result> as_black = PlayGame(opening, /*white=*/1, stop);
    if (!as_white || !as_black) return std::nullopt;
    return static_cast<int>(*as_white) + 2 - static_cast<int>(*as_black);
  }

 private:
  Position Opening(int64_t number) {
    Random random(duel_.seed, number);
    // The bar rises, in case the judge finds nothing balanced.
    for (int bar = kMaxImbalance;; ++bar) {
      const auto opening =
          RandomOpening(Position::Start(), kOpeningPlies, random);
      searchers_[1].Clear();
      if (opening && std::abs(Search(1, Game(*opening)).score) <= bar) {
        return *opening;
      }
    }
  }

  std::optional<Result> PlayGame(const Position& opening, int white,
                                 const std::function<bool()>& stop) {
    for (Searcher& searcher : searchers_) searcher.Clear();
    Adjudicator adjudicator({});
    for (Game game(opening); !stop();) {
      if (const std::optional<Outcome> outcome = game.outcome())
        return outcome->result;
      const Color turn = game.position().turn();
      const SearchResult search =
          Search(turn == kWhite ? white : 1 - white, game);
      if (const auto result = adjudicator.Record(ForSide(turn, search.score)))
        return result;
      game.Play(search.best_move);
    }
    return std::nullopt;
  }

  SearchResult Search(int player, const Game& game) {
    if (duel_.before_search) duel_.before_search(player);
    const double start = ThreadSeconds();
    SearchResult result = searchers_[player].Search(game, LimitsOf(player));
    meters_[player].seconds += ThreadSeconds() - start;
    meters_[player].nodes += static_cast<double>(result.nodes);
    return result;
  }

  Limits LimitsOf(int player) const {
    Limits limits = duel_.limits;
    if (!duel_.equal_time || player == 1) return limits;
    const double odds = meters_[0].speed() / meters_[1].speed();
    for (std::optional<uint64_t>* nodes : {&limits.nodes, &limits.soft_nodes}) {
      if (*nodes) *nodes = std::llround(odds * static_cast<double>(**nodes));
    }
    return limits;
  }

  const Duel& duel_;
  std::array<Searcher, 2> searchers_;
  std::array<Speedometer, 2> meters_;
};

}  // namespace

std::optional<Pentanomial> Duel::PlayPairs(
    int64_t first, int count, const std::function<bool()>& stop) const {
  std::vector<std::optional<int>> results(count);
  std::atomic<int> next = 0;
  RunOnThreads(std::min(threads, count), [&](int) {
    PairPlayer player(*this);
    for (int pair = next++; pair < count && !stop(); pair = next++) {
      results[pair] = player.Play(first + pair, stop);
    }
  });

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
