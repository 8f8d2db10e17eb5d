#include "tools/improve/promotion.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "eval/nnue/nnue.h"

namespace basil {

Duel FairDuel(std::shared_ptr<const Model> candidate,
              std::shared_ptr<const Model> rival, uint64_t nodes, uint64_t seed,
              int threads) {
  const Network* ours = NetworkOf(*candidate);
  const Network* theirs = NetworkOf(*rival);
  return {.models = {std::move(candidate), std::move(rival)},
          .limits = {.nodes = 20 * nodes, .soft_nodes = nodes},
          .seed = seed,
          .threads = threads,
          .equal_time =
              !ours || !theirs || ours->architecture != theirs->architecture};
}

absl::StatusOr<Pentanomial> PlayOn(const Duel& duel, Pentanomial pairs,
                                   int max_games,
                                   const std::function<bool()>& stop) {
  const int64_t played = CountPairs(pairs);
  const auto count = static_cast<int>(
      std::clamp<int64_t>(max_games / 2 - played, 0, 10L * duel.threads));
  const std::optional<Pentanomial> batch = duel.PlayPairs(played, count, stop);
  if (!batch) return absl::CancelledError();
  std::ranges::transform(pairs, *batch, pairs.begin(), std::plus());
  return pairs;
}

DuelVerdict JudgeDuel(const Pentanomial& pairs, int max_games) {
  // A rejection costs little, as the candidate learns on and tries again.
  constexpr Sprt kTest = {.elo0 = 0, .elo1 = 20, .alpha = 0.03, .beta = 0.1};
  const Sprt::Verdict verdict = kTest.Judge(pairs);
  if (verdict == Sprt::kAcceptElo1) return DuelVerdict::kPromote;
  const bool over =
      verdict == Sprt::kAcceptElo0 || CountPairs(pairs) >= max_games / 2;
  return over ? DuelVerdict::kReject : DuelVerdict::kPlayOn;
}

}  // namespace basil
