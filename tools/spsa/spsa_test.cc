#include "tools/spsa/spsa.h"

#include <cmath>
#include <sstream>

#include "engine/arena/uci_client/testing.h"
#include "engine/base/random.h"
#include "engine/io/sealed_message.h"
#include "engine/io/testing.h"
#include "engine/search/searcher.h"
#include "eval/models/models.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/spsa/contests.h"
#include "tools/spsa/parameter_list.h"
#include "tools/spsa/report.h"

namespace basil {
namespace {

using testing::HasSubstr;

constexpr Tunable kTunables[] = {{"a", 50, 0, 200, 10, nullptr},
                                 {"b", 8, 2, 9, 1, nullptr}};

SpsaPlan TwoParameters(const std::string& folder, int rounds) {
  return {ScratchPath(folder),
          SearchContest::Parameters(kTunables, 0.02),
          rounds,
          1,
          {}};
}

// Noisy games, in which a = 120 and the least b play best.
absl::StatusOr<int> Simulated(int round, const Setting& first,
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

TEST(SpsaTest, TellsAParameterThatMattersFromThoseThatDoNot) {
  SpsaPlan plan = TwoParameters("noise", 150);
  for (int i = 0; i < 100; ++i)
    plan.parameters.push_back(
        {"idle" + std::to_string(i), true, 500, 0, 1000, 10, 0.02});
  const spsa::Run run = RunSpsa(plan, Simulated).value();
  const std::string report = MovesBeyondNoise(run);
  EXPECT_THAT(report, HasSubstr("  a: 50 -> "));
  EXPECT_LT(std::ranges::count(report, '\n'), 14);
}

TEST(SpsaTest, NudgesAWholeNumberByAtLeastAHalf) {
  SpsaPlan plan = TwoParameters("small", 30);
  plan.parameters = {{"depth", true, 5, 1, 9, 0.05, 0.002}};
  int differing = 0;
  const auto contest = [&](int, const Setting& first, const Setting& second) {
    differing += first != second;
    return 0;
  };
  ASSERT_TRUE(RunSpsa(plan, contest).ok());
  EXPECT_EQ(differing, 30);
}

// The stored run is the same after five of its ten rounds.
TEST(SpsaTest, ResumesAVersion1RunToTheSameEnd) {
  SpsaPlan options = TwoParameters("stored", 10);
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

TEST(SpsaTest, ReadsTheSettingsThatAReleaseStoredAsText) {
  const auto stored = [](const std::string& text) {
    spsa::Run run;
    run.set_settings_text(text);
    run.add_trajectories()->set_name("hash");
    const std::string folder = ScratchPath("run");
    EXPECT_TRUE(CreateFolder(folder).ok());
    EXPECT_TRUE(
        WriteFile(folder + "/run.bin", SealedFormat{"basil-spsa", 1}.Seal(run))
            .ok());
    return StoredSpsaSettings(folder).value();
  };
  EXPECT_THAT(
      stored(
          "eval=nnue/5b5b3435 nodes=90 pairs=8 rounds=5 rate=0.01 seed=3 hash"),
      testing::IsSupersetOf(Settings{{"eval", "nnue"},
                                     {"evaluator", "5b5b3435"},
                                     {"hash", "2"},
                                     {"seed", "3"}}));
  EXPECT_THAT(
      stored(
          "e: e tc=- movetime=0 depth=0 nodes=9 openings=2/ab random_plies=0 "
          "seed=0 chess960=0 pairs=8 rounds=5 seed=3 hash=int,1,0,2,1,0.1"),
      testing::IsSupersetOf(
          Settings{{"tuned_engine", "e: e tc=- movetime=0 depth=0 nodes=9"},
                   {"opening_count", "2"},
                   {"seed", "3"},
                   {"parameter hash", "int,1,0,2,1,0.1"}}));
}

TEST(SpsaTest, WritesItsValuesForTheSourceAndForOpenBench) {
  spsa::Run run;
  run.add_trajectories()->set_name("b");
  run.mutable_trajectories(0)->add_values(-11.6);
  EXPECT_EQ(WithNewDefaults("X(ab,   1, 0)\nX(b,    8, -20)", run),
            "X(ab,   1, 0)\nX(b,  -12, -20)");
  EXPECT_EQ(OpenBenchInput(kTunables, 0.002),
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
      300,
      1,
      {}};
  const spsa::Run run =
      RunSpsa(plan, [](int round, const Setting& first, const Setting& second) {
        return *Simulated(round, {100 * first[0], 0}, {100 * second[0], 0});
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
  EXPECT_FALSE((UciContest{plan, {{"Unknown"}}, log}.Check().ok()));
  UciContest contest = {plan, {{"Score", false}}, log};
  EXPECT_EQ(contest(3, {0.25}, {0.75}).value(), 0);
  EXPECT_THAT(traffic,
              testing::ContainsRegex("Score value 0.25\n.*Score value 0.75\n"));
  EXPECT_EQ(contest.match.first_opening, 3);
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
