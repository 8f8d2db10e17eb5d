#include "tools/improve/judge.h"

#include <algorithm>
#include <array>
#include <iostream>
#include <memory>

#include "engine/arena/duel.h"
#include "eval/models/models.h"
#include "eval/nnue/nnue.h"
#include "gtest/gtest.h"
#include "tools/improve/page.h"
#include "tools/improve/testing.h"
#include "tools/train/real_network.h"

namespace basil {
namespace {

using improve::Round;

// The share of duels that promote a candidate whose pairs fall with these odds.
double PromotedShare(const std::array<double, 5>& odds, int max_games) {
  constexpr int kDuels = 4000;
  Random random(1);
  int promoted = 0;
  for (int duel = 0; duel < kDuels; ++duel) {
    Pentanomial pairs = {};
    DuelVerdict verdict;
    while ((verdict = JudgeDuel(pairs, max_games)) == DuelVerdict::kPlayOn) {
      // As one thread plays them.
      for (int pair = 0; pair < 10; ++pair) {
        int half_points = 0;
        for (double left = random.Unit();
             half_points < 4 && (left -= odds[half_points]) > 0;)
          ++half_points;
        ++pairs[half_points];
      }
    }
    promoted += verdict == DuelVerdict::kPromote;
  }
  return 1.0 * promoted / kDuels;
}

TEST(PromotionTest, AnEqualCandidateWinsLessThanOneDuelInTwenty) {
  for (const int games : {100, 1000, 100'000}) {
    const double decisive = PromotedShare({0.13, 0.2, 0.34, 0.2, 0.13}, games);
    const double drawish = PromotedShare({0.02, 0.2, 0.56, 0.2, 0.02}, games);
    std::cout << games << " games: " << decisive << " and " << drawish << "\n";
    EXPECT_LT(decisive, 0.05);
    EXPECT_LT(drawish, 0.05);
  }
}

TEST(PromotionTest, ACandidate30EloStrongerUsuallyWins) {
  EXPECT_GT(PromotedShare({0.1, 0.1735, 0.34, 0.2265, 0.16}, 1000), 0.75);
}

TEST(DuelTest, OnEqualTimeTheSlowerOfTwoEqualModelsLoses) {
  const auto built_in = LoadModel("nnue").value();
  const Network& small = *NetworkOf(*built_in);
  Architecture wide = small.architecture;
  wide.width = 4096;
  wide.hidden_inputs = HiddenInputs::kBoth;
  wide.hidden_widths.assign(std::max<size_t>(wide.hidden_widths.size(), 1),
                            Architecture::kMaxHiddenWidth);
  const auto grown =
      Quantize(StartFrom(small, wide, small.centipawn_scale, 1).value(),
               small.centipawn_scale);
  const Duel duel = {.models = {std::make_shared<NnueModel>(grown), built_in},
                     .limits = {.soft_nodes = 1000},
                     .seed = 1,
                     .threads = 2,
                     .equal_time = true};
  EXPECT_LT(CautiousElo(*duel.PlayPairs(0, 10, Never)).high, 0);
}

TEST(DuelTest, AModelDrawsEveryPairWithItself) {
  const auto pesto = LoadModel("pesto").value();
  const Duel duel = {{pesto, pesto}, {.soft_nodes = 100}, 1, 2};
  EXPECT_EQ(duel.PlayPairs(0, 3, Never), (Pentanomial{0, 0, 3, 0, 0}));
}

TEST(JudgeTest, MatchesOfNoGivenLengthKeepToTheirTime) {
  improve::History history;
  history.set_seconds(1030);
  history.set_match_seconds(30);
  EXPECT_EQ(MatchSecondsLeft(history), 70);

  const auto pesto = LoadModel("pesto").value();
  Judge judge = {pesto, pesto, pesto, {.nodes = 50}, 1, 2, 1, 0, Never, Ignore};
  Round round;
  EXPECT_FALSE(judge.Run(round).value());
  EXPECT_EQ(CountPairs(RatingPairsOf(round)) + CountPairs(PairsOf(round)), 0);
  judge.settings.rating_games = 6;
  EXPECT_FALSE(judge.Run(round).value());
  EXPECT_EQ(CountPairs(RatingPairsOf(round)), 3);
}

TEST(DuelTest, FinishesThePairsThatBeganInTime) {
  const auto pesto = LoadModel("pesto").value();
  int asked = 0;
  const Duel duel = {.models = {pesto, pesto},
                     .limits = {.soft_nodes = 100},
                     .seed = 1,
                     .threads = 1,
                     .time_is_up = [&] { return ++asked > 2; }};
  EXPECT_EQ(duel.PlayPairs(0, 9, Never), (Pentanomial{0, 0, 2, 0, 0}));
}

}  // namespace
}  // namespace basil
