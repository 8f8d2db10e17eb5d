#include <string>
#include <vector>

#include "absl/strings/str_join.h"
#include "engine/arena/uci_client/testing.h"
#include "engine/io/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/epd/suite_runner.h"

namespace basil {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr Move kE4Move(kE2, kE4);
constexpr Move kD4Move(kD2, kD4);
constexpr Move kNf3Move(kG1, kF3);

std::string AtStart(const std::string& operations) {
  return ToFen(Position::Start()) + " " + operations + "\n";
}

absl::StatusOr<Problem> ProblemOf(const std::string& operations) {
  return ParseProblem(ParseEpd(AtStart(operations)).value());
}

ReportedScore Mate(int moves) { return {ReportedScore::kMovesToMate, moves}; }

TEST(Problem, NeedsABestMoveAndNoAvoidedOne) {
  const Problem best = ProblemOf("bm e4, d4; id \"x\"; by Nf3").value();
  EXPECT_TRUE(best.IsSolvedBy(kD4Move, {}));
  EXPECT_FALSE(best.IsSolvedBy(kNf3Move, {}));
  const Problem avoided = ProblemOf("am e4").value();
  EXPECT_TRUE(avoided.IsSolvedBy(kD4Move, {}));
  EXPECT_FALSE(avoided.IsSolvedBy(kE4Move, {}));
  EXPECT_FALSE(ProblemOf("c9 \"1-0\"")->IsSolvedBy(kE4Move, {}));
}

TEST(Problem, NeedsAMateOfTheRightSideAndLength) {
  const Problem mates = ProblemOf("dm 3;").value();
  EXPECT_TRUE(mates.IsSolvedBy(kE4Move, Mate(3)));
  EXPECT_FALSE(mates.IsSolvedBy(kE4Move, Mate(4)));
  EXPECT_TRUE(mates.IsMateSeenBy(Mate(4)));
  EXPECT_FALSE(mates.IsMateSeenBy(ReportedScore{.value = 3}));
  EXPECT_FALSE(ProblemOf("dm 0;")->HasExpectation());
  const Problem mated = ProblemOf("bm #-2;").value();
  EXPECT_TRUE(mated.IsSolvedBy(kE4Move, Mate(-2)));
  EXPECT_FALSE(mated.IsSolvedBy(kE4Move, Mate(2)));
}

TEST(Problem, ReadsPointsInBothForms) {
  for (const char* text :
       {"c0 \"e4=10, Nf3=3\";", "c8 \"10 3\"; c9 \"e2e4 g1f3\";"}) {
    const Problem problem = ProblemOf(text).value();
    EXPECT_EQ(problem.MaxPoints(), 10);
    EXPECT_EQ(problem.PointsFor(kNf3Move), 3);
    EXPECT_EQ(problem.PointsFor(kD4Move), 0);
  }
  EXPECT_EQ(ProblemOf("c0 \"e4=10 is best by test\";")->MaxPoints(), 0);
}

TEST(Suite, NamesTheLineOfABadExpectation) {
  for (const char* text : {"bm e5;", "am Nc4;", "dm soon;", "bm #;"}) {
    const std::string path = ScratchFile("s.epd", AtStart("") + AtStart(text));
    EXPECT_THAT(std::string(ReadSuite(path, 0).status().message()),
                HasSubstr("s.epd:2: "));
    EXPECT_EQ(ReadSuite(path, 1)->problems.size(), 1);
  }
}

TEST(SuitePlan, MarksEnginesSideBySideAndSurvivesFaults) {
  const std::string suite =
      AtStart("bm e4; c0 \"e4=10, d4=4\"; id \"first\";") +
      "7k/5Q2/8/8/8/8/8/K7 b\n" + AtStart("am e4;") + AtStart("dm 2;") +
      AtStart("");
  const SuitePlan plan = {
      .suite = ReadSuite(ScratchFile("s.epd", suite), 0).value(),
      .engines = {FakeEngine("name=A,Script=e2e4"),
                  FakeEngine("name=B,Script=d2d4,Score=mate 3"),
                  FakeEngine("name=C,Script=crash"),
                  FakeEngine("name=D,Script=e2e5")},
      .concurrency = 2};
  std::vector<SuiteScore> scores(4);
  std::vector<std::string> ids;
  const auto observer = [&](const Problem& problem,
                            std::span<const Answer> answers) {
    ids.push_back(problem.id);
    for (int i = 0; i < 4; ++i) scores[i].Add(problem, answers[i]);
    EXPECT_EQ(answers[2].fault, "crash: exited with status 3");
    EXPECT_THAT(answers[3].fault, HasSubstr("illegal move 'e2e5'"));
  };
  ASSERT_TRUE(RunSuite(plan, observer).ok());
  EXPECT_THAT(ids, ElementsAre("first", "3", "4", "5"));
  EXPECT_EQ(absl::StrJoin(SplitWords(ScoreTable(plan.engines, scores)), " "),
            "Engine Positions Solved Any mate Points Mean depth Median depth "
            "Nodes/s Faults "
            "A 4 1/3 0/1 10/10 7.0 7 1500000 0 "
            "B 4 1/3 1/1 4/10 0.0 0 1500000 0 "
            "C 4 0/3 0/1 0/10 0.0 0 0 4 "
            "D 4 0/3 0/1 0/10 0.0 0 0 4");
}

}  // namespace
}  // namespace basil
