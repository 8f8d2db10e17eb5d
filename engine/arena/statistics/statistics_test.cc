#include "engine/arena/statistics/statistics.h"

#include <cmath>

#include "engine/arena/statistics/ratings.h"
#include "engine/base/random.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

// Half the games are drawn, and the opening favours White by up to 15 points
// in a hundred, which makes the games of a pair dependent.
void PlaySimulatedPair(double elo, Random& random, Pentanomial& pairs) {
  const double bias = 0.15 * random.Unit();
  int half_points = 0;
  for (const double score : {ScoreOfElo(elo) + bias, ScoreOfElo(elo) - bias}) {
    const double luck = random.Unit();
    half_points += (luck < score - 0.25) + (luck < score + 0.25);
  }
  ++pairs[half_points];
}

double ShareAcceptingElo1(const Sprt& sprt, double true_elo, int runs = 1500) {
  Random random(1);
  int accepted = 0;
  for (int run = 0; run < runs; ++run) {
    Pentanomial pairs = {};
    Sprt::Verdict verdict = Sprt::kUndecided;
    while (verdict == Sprt::kUndecided) {
      PlaySimulatedPair(true_elo, random, pairs);
      verdict = sprt.Judge(pairs);
    }
    accepted += verdict == Sprt::kAcceptElo1;
  }
  return static_cast<double>(accepted) / runs;
}

TEST(Elo, IsLogistic) {
  EXPECT_NEAR(EloOfScore(10.0 / 11), 400, 1e-9);
  EXPECT_NEAR(ScoreOfElo(-400), 1.0 / 11, 1e-12);
  EXPECT_NEAR(EstimateElo({0, 0, 1, 2, 1}).elo, 190.85, 0.01);
}

TEST(Elo, ClaimsNoPrecisionWithoutVariety) {
  for (const Pentanomial& pairs :
       {Pentanomial{}, {0, 0, 9, 0, 0}, {0, 0, 0, 0, 9}}) {
    EXPECT_TRUE(std::isinf(EstimateElo(pairs).error()));
  }
}

TEST(Elo, IntervalCoversTheTruthNineteenTimesInTwenty) {
  constexpr int kMatches = 4000;
  Random random(1);
  for (const double elo : {0, -60}) {
    int covered = 0;
    for (int match = 0; match < kMatches; ++match) {
      Pentanomial pairs = {};
      for (int i = 0; i < 100; ++i) PlaySimulatedPair(elo, random, pairs);
      const EloEstimate estimate = EstimateElo(pairs);
      covered += estimate.low <= elo && elo <= estimate.high;
    }
    EXPECT_NEAR(static_cast<double>(covered) / kMatches, 0.95, 0.012);
  }
}

// For close bounds the ratio tends to n (s1 - s0) (2 mean - s0 - s1) / 2 var.
TEST(Sprt, AgreesWithTheNormalApproximation) {
  const Pentanomial pairs = {400, 2400, 4000, 2700, 500};
  const double mean = 0.5125;
  const double variance = 0.054375 - 0.0125 * 0.0125;
  const double s1 = ScoreOfElo(5);
  const double expected =
      1e4 * (s1 - 0.5) * (2 * mean - 0.5 - s1) / 2 / variance;
  EXPECT_NEAR(Sprt().LogLikelihoodRatio(pairs), expected, 0.01 * expected);
}

TEST(Sprt, AFewLuckyPairsDecideNothing) {
  EXPECT_EQ(Sprt().Judge({0, 0, 0, 0, 20}), Sprt::kUndecided);
  EXPECT_EQ(Sprt().Judge({0, 0, 20, 0, 0}), Sprt::kUndecided);
}

TEST(Sprt, ErrsAsOftenAsItPromises) {
  const Sprt sprt = {.elo0 = 0, .elo1 = 40, .alpha = 0.05, .beta = 0.15};
  EXPECT_NEAR(ShareAcceptingElo1(sprt, 0), 0.05, 0.02);
  EXPECT_NEAR(1 - ShareAcceptingElo1(sprt, 40), 0.15, 0.035);
}

// Van den Bergh's approximation is n (t1 - t0) (2 t - t0 - t1) / 2, where t is
// the lead in standard deviations.
TEST(NormalisedSprt, AgreesWithTheNormalApproximation) {
  const Pentanomial pairs = {400, 2400, 4000, 2700, 500};
  const double t = 0.0125 / std::sqrt(0.054375 - 0.0125 * 0.0125);
  const double t1 = 5 * std::sqrt(2) / 347.4356;
  const double expected = 1e4 * t1 * (2 * t - t1) / 2;
  EXPECT_NEAR(Sprt{.normalised = true}.LogLikelihoodRatio(pairs), expected,
              0.01 * expected);
  EXPECT_NEAR(EstimateNormalisedElo(pairs).elo, 5 * t / t1, 0.01);
}

TEST(NormalisedSprt, PassesAnEqualEngineAsRarelyAsItPromises) {
  const Sprt sprt = {.elo1 = 60, .alpha = 0.1, .normalised = true};
  EXPECT_NEAR(ShareAcceptingElo1(sprt, 0, 500), 0.1, 0.04);
  EXPECT_EQ(Sprt{.normalised = true}.Judge({0, 0, 0, 0, 20}), Sprt::kUndecided);
  EXPECT_EQ(Sprt{.normalised = true}.Judge({0, 0, 20, 0, 0}), Sprt::kUndecided);
}

void AddGames(Results& results, int player, int opponent,
              const std::array<int64_t, 3>& counts) {
  for (int i = 0; i < 3; ++i) {
    results[player][opponent][i] += counts[i];
    results[opponent][player][2 - i] += counts[i];
  }
}

Results NoGames(size_t players) {
  return {players, Results::value_type(players)};
}

// Odds of ten to one are 400 Elo. Player 3 has never scored.
TEST(Ratings, AddUpAlongAChain) {
  Results results = NoGames(4);
  AddGames(results, 0, 1, {1, 0, 10});
  AddGames(results, 1, 2, {0, 2, 9});
  AddGames(results, 2, 3, {0, 0, 5});
  const auto ratings = Rate(results);
  EXPECT_NEAR(ratings[0].value().elo, 400, 0.01);
  EXPECT_NEAR(ratings[1].value().elo, 0, 0.01);
  EXPECT_NEAR(ratings[2].value().elo, -400, 0.01);
  EXPECT_FALSE(ratings[3]);
}

TEST(Ratings, IntervalCoversTheTruthNineteenTimesInTwenty) {
  constexpr int kTournaments = 2000;
  constexpr std::array kElos = {80.0, -10.0, -70.0};
  Random random(1);
  int covered = 0;
  for (int tournament = 0; tournament < kTournaments; ++tournament) {
    Results results = NoGames(3);
    for (int game = 0; game < 300; ++game) {
      const int a = game % 3, b = (game + 1) % 3;
      const double score = ScoreOfElo(kElos[a] - kElos[b]);
      const double luck = random.Unit();
      std::array<int64_t, 3> counts = {};
      ++counts[(luck < score - 0.25) + (luck < score + 0.25)];
      AddGames(results, a, b, counts);
    }
    const Rating rating = Rate(results)[0].value();
    covered += std::abs(rating.elo - kElos[0]) <= rating.error;
  }
  EXPECT_NEAR(static_cast<double>(covered) / kTournaments, 0.95, 0.015);
}

}  // namespace
}  // namespace basil
