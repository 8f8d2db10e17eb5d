#include "tools/statistics/statistics.h"

#include <cmath>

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

double ShareAcceptingElo1(const Sprt& sprt, double true_elo) {
  constexpr int kRuns = 1500;
  Random random(1);
  int accepted = 0;
  for (int run = 0; run < kRuns; ++run) {
    Pentanomial pairs = {};
    Sprt::Verdict verdict = Sprt::kUndecided;
    while (verdict == Sprt::kUndecided) {
      PlaySimulatedPair(true_elo, random, pairs);
      verdict = sprt.Judge(pairs);
    }
    accepted += verdict == Sprt::kAcceptElo1;
  }
  return static_cast<double>(accepted) / kRuns;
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

}  // namespace
}  // namespace basil
