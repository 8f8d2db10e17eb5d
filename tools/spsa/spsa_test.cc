#include "tools/spsa/spsa.h"

#include <cmath>

#include "engine/base/random.h"
#include "engine/io/testing.h"
#include "engine/search/searcher.h"
#include "eval/models/models.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/spsa/report.h"

namespace basil {
namespace {

using testing::HasSubstr;

SpsaOptions TwoParameters(const std::string& folder, int rounds) {
  return {ScratchPath(folder),
          {{"a", 50, 0, 200, 10, nullptr}, {"b", 8, 2, 9, 1, nullptr}},
          rounds,
          0.02,
          1,
          "test"};
}

// Noisy games, in which a = 120 and the least b play best.
std::optional<int> Simulated(int round, const Setting& first,
                             const Setting& second) {
  const auto elo = [](const Setting& setting) {
    return -std::pow(setting[0] - 120, 2) / 20 - 20 * setting[1];
  };
  const double chance =
      1 / (1 + std::pow(10, (elo(second) - elo(first)) / 400));
  Random random(7, round);
  int lead = 0;
  for (int game = 0; game < 16; ++game) lead += random.Unit() < chance ? 1 : -1;
  return lead;
}

TEST(SpsaTest, FindsTheBestSettingWithinTheBounds) {
  const spsa::Run run = RunSpsa(TwoParameters("run", 300), Simulated).value();
  EXPECT_NEAR(run.trajectories(0).values(300), 120, 10);
  EXPECT_NEAR(run.trajectories(1).values(300), 2.4, 0.41);
}

// The stored run is the same after five of its ten rounds.
TEST(SpsaTest, ResumesAVersion1RunToTheSameEnd) {
  SpsaOptions options = TwoParameters("stored", 10);
  ASSERT_TRUE(CreateFolder(options.folder).ok());
  ASSERT_TRUE(WriteFile(options.folder + "/run.bin",
                        ReadFile("testdata/spsa-v1.bin", 1000).value())
                  .ok());
  const spsa::Run resumed = RunSpsa(options, [](int round, auto... settings) {
                              EXPECT_GE(round, 5);
                              return Simulated(round, settings...);
                            }).value();
  const spsa::Run whole =
      RunSpsa(TwoParameters("whole", 10), Simulated).value();
  EXPECT_NEAR(resumed.trajectories(0).values(10),
              whole.trajectories(0).values(10), 1e-9);

  options.seed = 2;
  EXPECT_THAT(RunSpsa(options, Simulated).status().ToString(),
              HasSubstr("other settings"));
}

TEST(SpsaTest, WritesItsValuesForTheSourceAndForOpenBench) {
  spsa::Run run;
  run.add_trajectories()->set_name("b");
  run.mutable_trajectories(0)->add_values(-11.6);
  EXPECT_EQ(WithNewDefaults("X(ab,   1, 0)\nX(b,    8, -20)", run),
            "X(ab,   1, 0)\nX(b,  -12, -20)");
  EXPECT_EQ(OpenBenchInput(TwoParameters("", 1).parameters, 0.002),
            "a, int, 50, 0, 200, 10, 0.002\nb, int, 8, 2, 9, 1, 0.002");
}

TEST(TunableSearchTest, AParameterChangesTheSearch) {
  const auto nodes = [] {
    return Searcher(LoadModel("pesto").value(), 1)
        .Search(Game(), {.depth = 9})
        .nodes;
  };
  const uint64_t usual = nodes();
  tuned::lmr_quiet_base -= 2000;
  EXPECT_GT(nodes(), usual);
}

}  // namespace
}  // namespace basil
