#include "tools/spsa/spsa.h"

#include <cmath>
#include <sstream>

#include "engine/base/random.h"
#include "engine/io/testing.h"
#include "engine/search/searcher.h"
#include "eval/models/models.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/spsa/parameter_list.h"
#include "tools/spsa/report.h"
#include "tools/spsa/uci_contest.h"
#include "tools/uci_client/testing.h"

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

absl::StatusOr<std::vector<SpsaParameter>> ListOf(absl::string_view text) {
  LineReader lines = LineReader::FromText(text, "list");
  return ReadParameterList(lines);
}

TEST(SpsaTest, TunesARealParameterFromOpenBenchsList) {
  const SpsaPlan plan = {
      ScratchPath("run"),
      ListOf(
          "name, type, start\r\n\r\nLmr Base, Float, 0.5, 0, 2, 0.1, 0.02\r\n")
          .value(),
      300, 1, "test"};
  const spsa::Run run =
      RunSpsa(plan, [](int round, const RealSetting& first,
                       const RealSetting& second) {
        return *Simulated(round, {static_cast<int>(100 * first[0]), 0},
                          {static_cast<int>(100 * second[0]), 0});
      }).value();
  EXPECT_THAT(AsUciOptions(run),
              testing::MatchesRegex(R"(Lmr Base=1\.[12][0-9]+)"));
}

TEST(SpsaTest, NamesTheFaultInAList) {
  EXPECT_THAT(ListOf("a; int; 1; 0; 2; 1; 0.1").status().ToString(),
              HasSubstr("list:1: expected"));
  for (const auto& [line, cause] :
       {std::pair("b, int, 1, 0, 2, 1", "expected name"),
        {"b, int, 3, 0, 2, 1, 0.1", "the start must"},
        {"b, int, 1, 0, nan, 1, 0.1", "'nan' is not"},
        {"A, int, 1, 0, 2, 1, 0.1", "'A' is named twice"}}) {
    EXPECT_THAT(ListOf(std::string("a, int, 1, 0, 2, 1, 0.1\n") + line)
                    .status()
                    .ToString(),
                HasSubstr(std::string("list:2: ") + cause));
  }
}

TEST(SpsaTest, GivesEachSettingToItsOwnCopyOfAnEngine) {
  MatchPlan plan;
  plan.engines[0] = FakeEngine("name=A,Script=f2f3 e7e5 g2g4 d8h4");
  plan.games = 2;
  std::string traffic;
  plan.log = [&](absl::string_view line) {
    traffic += std::string(line) + "\n";
  };
  std::ostringstream log;
  EXPECT_FALSE(CheckParameters(plan, {{{"Unknown"}}}, log).ok());
  const std::vector<SpsaParameter> parameters = {{"Score", false}};
  EXPECT_EQ(UciContest(plan, parameters, log)(3, {0.25}, {0.75}).value(), 0);
  EXPECT_THAT(traffic,
              testing::ContainsRegex("Score value 0.25\n.*Score value 0.75\n"));
  EXPECT_EQ(plan.first_opening, 3);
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
