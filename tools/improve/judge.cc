#include "tools/improve/judge.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/run/progress.h"
#include "eval/nnue/nnue.h"
#include "tools/improve/page.h"

namespace basil {
namespace {

using improve::Round;

std::string NameOf(const Model& model) {
  return absl::StrCat(model.name(), " ", model.fingerprint());
}

// At equal nodes if the two are networks of one shape. Otherwise the candidate
// gets the time that the rival takes for those.
Duel DuelAgainst(const Judge& judge, const Judge::ModelPtr& rival,
                 uint64_t opening_seed, std::function<bool()> time_is_up) {
  const Network* ours = NetworkOf(*judge.candidate);
  const Network* theirs = NetworkOf(*rival);
  const uint64_t nodes = judge.settings.nodes;
  Duel duel = {.models = {judge.candidate, rival},
               .limits = {.nodes = 20 * nodes, .soft_nodes = nodes},
               .seed = opening_seed,
               .threads = judge.threads,
               .equal_time = !ours || !theirs ||
                             ours->architecture != theirs->architecture};
  duel.hash_megabytes = judge.hash_megabytes;
  duel.time_is_up = std::move(time_is_up);
  return duel;
}

// Adds a few seconds' games to `pairs`, up to `max_games` in all.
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

// The score does not decide its length, since a match that stops when it is won
// flatters the winner.
absl::Status Rate(const Judge& judge, const Duel& duel, Round& round) {
  const int games =
      judge.settings.rating_games.value_or(MatchSettings::kRatingGames);
  const std::string opponent = NameOf(*judge.opponent);
  if (round.opponent() != opponent) round.clear_rating_pairs();
  round.set_opponent(opponent);
  for (Pentanomial pairs = RatingPairsOf(round);
       CountPairs(pairs) < games / 2 && !duel.time_is_up();) {
    ASSIGN_OR_RETURN(pairs, PlayOn(duel, pairs, games, judge.stop));
    *round.mutable_rating_pairs() = {pairs.begin(), pairs.end()};
    judge.on_progress(
        absl::StrCat(DescribeMatch(pairs), " against ", opponent));
  }
  return absl::OkStatus();
}

absl::StatusOr<bool> Challenge(const Judge& judge, const Duel& duel,
                               Round& round) {
  const int games =
      judge.settings.duel_games.value_or(MatchSettings::kDuelGames);
  if (round.equal_time() != duel.equal_time) round.clear_pairs();
  round.set_equal_time(duel.equal_time);
  // The first match counts if it was against the champion too.
  if (round.pairs().empty() && round.opponent() == NameOf(*judge.champion) &&
      CountPairs(RatingPairsOf(round)) <= games / 2)
    *round.mutable_pairs() = round.rating_pairs();
  Pentanomial pairs = PairsOf(round);
  while (JudgeDuel(pairs, games) == DuelVerdict::kPlayOn &&
         !duel.time_is_up()) {
    ASSIGN_OR_RETURN(pairs, PlayOn(duel, pairs, games, judge.stop));
    *round.mutable_pairs() = {pairs.begin(), pairs.end()};
    judge.on_progress(DescribeDuel(round));
  }
  return JudgeDuel(pairs, games) == DuelVerdict::kPromote;
}

}  // namespace

DuelVerdict JudgeDuel(const Pentanomial& pairs, int max_games) {
  // A rejection costs little, as the candidate learns on and tries again.
  constexpr Sprt kTest = {.elo0 = 0, .elo1 = 20, .alpha = 0.03, .beta = 0.1};
  const Sprt::Verdict verdict = kTest.Judge(pairs);
  if (verdict == Sprt::kAcceptElo1) return DuelVerdict::kPromote;
  const bool over =
      verdict == Sprt::kAcceptElo0 || CountPairs(pairs) >= max_games / 2;
  return over ? DuelVerdict::kReject : DuelVerdict::kPlayOn;
}

double MatchSecondsLeft(const improve::History& history) {
  return (history.seconds() - history.match_seconds()) / 10 -
         history.match_seconds();
}

absl::StatusOr<bool> Judge::Run(Round& round) const {
  const Progress clock;
  const auto after = [&](double limit, std::optional<int> asked_games) {
    return [&clock, limit, asked_games] {
      return !asked_games && clock.seconds() >= limit;
    };
  };
  const bool one_rival = NameOf(*opponent) == NameOf(*champion);
  if (round.pairs().empty()) {
    RETURN_IF_ERROR(Rate(*this,
                         DuelAgainst(*this, opponent, ~seed,
                                     after(one_rival ? seconds : seconds / 2,
                                           settings.rating_games)),
                         round));
  }
  return Challenge(
      *this,
      DuelAgainst(*this, champion, seed, after(seconds, settings.duel_games)),
      round);
}

}  // namespace basil
