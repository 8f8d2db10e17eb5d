#include "tools/train/schedule.h"

#include <cstdint>

#include "gtest/gtest.h"

namespace basil {
namespace {

TEST(ScheduleTest, ASeasonedNetworkTrustsItsSearchesOverItsGames) {
  const Schedule young = Schedule::Endless(20'000'000, 20'000'000);
  const Schedule seasoned = Schedule::Endless(500'000'000, 20'000'000);
  EXPECT_LT(seasoned.lambda, young.lambda);
  EXPECT_LT(seasoned.result_weight, young.result_weight);
  EXPECT_TRUE(seasoned.calibrate && !young.calibrate);
}

TEST(ScheduleTest, GamesTakeThePlaceOfRehearsal) {
  const Schedule empty = Schedule::Endless(500'000'000, 2'000'000);
  const Schedule full = Schedule::Endless(500'000'000, 60'000'000);
  EXPECT_GT(empty.rehearsal, 0.4);
  EXPECT_EQ(full.rehearsal, 0);
  EXPECT_TRUE(full.calibrate && !empty.calibrate);
  EXPECT_GT(full.learning_rate, 2 * empty.learning_rate);
}

TEST(ScheduleTest, AnOldNetworkIsAveragedOverMoreOfItsPast) {
  const auto share = [](uint64_t experience) {
    return static_cast<double>(
               Schedule::Endless(experience, 60'000'000).averaged_examples) /
           static_cast<double>(experience);
  };
  EXPECT_DOUBLE_EQ(share(20'000'000), share(160'000'000));
  EXPECT_GT(share(320'000'000), 3 * share(160'000'000));
  EXPECT_LT(share(10'000'000'000), 1);
}

}  // namespace
}  // namespace basil
