#include <latch>
#include <numeric>
#include <vector>

#include "engine/base/aligned_vector.h"
#include "engine/base/fixed_vector.h"
#include "engine/base/large_memory.h"
#include "engine/base/random.h"
#include "engine/base/thread_team.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

TEST(ThreadsTest, EachNumberRunsOnceAndAllAtTheSameTime) {
  std::vector<int> calls(3);
  std::latch all_started(3);
  ThreadTeam(3).Run([&](int i) {
    all_started.arrive_and_wait();
    ++calls[i];
  });
  EXPECT_THAT(calls, testing::Each(1));
}

TEST(RandomTest, MatchesPublishedSplitMix64Output) {
  Random random(1234567);
  EXPECT_EQ(random.Next(), 6457827717110365317u);
  EXPECT_EQ(random.Next(), 3203168211198807973u);
}

TEST(RandomTest, NeighbouringSeedsAndStreamsAreUnrelated) {
  EXPECT_NE(Random(1, 2).Next(), Random(2, 1).Next());
  EXPECT_NE(Random(1, 2).Next(), Random(1, 3).Next());
}

TEST(RandomTest, ShufflePermutes) {
  std::vector<int> sorted(50);
  std::iota(sorted.begin(), sorted.end(), 0);
  std::vector<int> shuffled = sorted;
  Random(1).Shuffle(shuffled);
  EXPECT_NE(shuffled, sorted);
  EXPECT_TRUE(std::ranges::is_permutation(shuffled, sorted));
}

TEST(FixedVectorTest, FillsToCapacity) {
  FixedVector<int, 2> items;
  items.push_back(4);
  items.push_back(7);
  EXPECT_TRUE(items.full());
  EXPECT_EQ(std::vector(items.begin(), items.end()), (std::vector{4, 7}));
}

TEST(LargeMemoryTest, RefusesMoreThanTheMachineHas) {
  EXPECT_NE(AllocateLarge(1), nullptr);
  EXPECT_EQ(AllocateLarge(size_t{1} << 50), nullptr);
}

TEST(ThreadTeamTest, EveryThreadDoesEveryJobOnce) {
  ThreadTeam team(3);
  std::vector<int> sums(3);
  for (int job = 1; job <= 100; ++job) {
    // Long enough for the helpers to fall asleep.
    if (job % 25 == 0)
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    team.Run([&](int thread) { sums[thread] += job; });
    ASSERT_EQ(sums, std::vector<int>(3, job * (job + 1) / 2));
  }
}

TEST(AlignedVectorTest, ALargeOneStartsOnAHugePage) {
  const AlignedVector<int16_t> large(768 * 256);
  EXPECT_EQ(reinterpret_cast<uintptr_t>(large.data()) % (2 << 20), 0);
}

}  // namespace
}  // namespace basil
