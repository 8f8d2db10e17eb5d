#include <sstream>
#include <string>
#include <vector>

#include "engine/arena/uci_client/testing.h"
#include "engine/arena/uci_client/uci_engine.h"
#include "engine/io/line_reader.h"
#include "engine/notation/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;

constexpr Seconds kPatience{30};

std::string MessageOf(const absl::Status& status) {
  return std::string(status.message());
}

SearchReport ReportOf(const std::vector<absl::string_view>& lines) {
  SearchReport report;
  for (const absl::string_view line : lines) report.AddInfo(SplitWords(line));
  return report;
}

TEST(EngineSpec, SplitsTheToolsKeysFromOptions) {
  const auto specs =
      ParseEngineSpecs(
          {"/my engines/a, arg=-x=1,Book File=b,,c ,tc=40/2+.5,name=A",
           "bin/b,Depth=2", "bin/b,Depth=2"},
          {{"Hash", "16"}}, {.nodes = 9})
          .value();
  EXPECT_EQ(specs[0].name, "A");
  EXPECT_THAT(specs[0].command, ElementsAre("/my engines/a", "-x=1"));
  EXPECT_THAT(specs[0].options, ElementsAre(FieldsAre("Hash", "16"),
                                            FieldsAre("Book File", "b,c")));
  EXPECT_EQ(TimeControlText(*specs[0].limits.clock), "40/2+0.5");
  EXPECT_EQ(specs[0].limits.nodes, 0);
  EXPECT_EQ(specs[1].limits, MoveLimits{.nodes = 9});
  EXPECT_EQ(specs[1].name, "b,Depth=2");
  EXPECT_EQ(specs[2].name, "b,Depth=2#3");
}

TEST(EngineSpec, RefusesNonsense) {
  for (const char* text :
       {"", "a,Hash", "a,=1", "a,X=1\nquit", "a,nodes=0", "a,depth=x", "a,tc=0",
        "a,tc=4+", "a,tc=nan", "a,tc=0/60", "a,tc=1+-1", "a,tc=1:2:3",
        "a,tc=inf"}) {
    EXPECT_FALSE(ParseEngineSpecs({text}, {}, {}).ok()) << text;
  }
}

TEST(Protocol, ChecksOptionsAgainstTheirDeclarations) {
  std::vector<DeclaredOption> declared;
  for (const char* line :
       {"name Move Overhead type spin default 10 min 0 max 5000",
        "name Style type combo default Solid var Solid var Very Wild",
        "name Ponder type check default false",
        "name Clear Hash type button"}) {
    declared.push_back(ParseDeclaredOption(SplitWords(line)));
  }
  const auto set = [&](const char* name, const char* value) {
    const auto command = SetOptionCommand(declared, {name, value});
    return command.value_or(MessageOf(command.status()));
  };
  EXPECT_EQ(set("move overhead", "0"), "setoption name Move Overhead value 0");
  EXPECT_EQ(set("Style", "very wild"), "setoption name Style value Very Wild");
  EXPECT_EQ(set("Clear Hash", ""), "setoption name Clear Hash");
  EXPECT_THAT(set("Move Overhead", "5001"), HasSubstr("takes 0 to 5000"));
  EXPECT_THAT(set("Ponder", "yes"), HasSubstr("takes true or false"));
  EXPECT_THAT(set("Hash", "1"), HasSubstr("no option 'Hash'; it has Move"));
}

TEST(Protocol, SpellsCastlingForTheVariant) {
  const Game game = GameOf("O-O", Fen("4k3/8/8/8/8/8/8/4K2R w K"));
  EXPECT_EQ(PositionCommand(game, Variant::kStandard),
            "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1 moves e1g1");
  EXPECT_EQ(PositionCommand(game, Variant::kChess960),
            "position fen 4k3/8/8/8/8/8/8/4K2R w H - 0 1 moves e1h1");
}

TEST(Protocol, KeepsTheLastExactScoreOfTheFirstLine) {
  const SearchReport report = ReportOf({
      "depth 8 score cp 5 upperbound",
      "depth 9 multipv 1 score mate -3 nodes 10 time 1 pv e2e4",
      "depth 9 multipv 2 score cp 1 pv d2d4",
      "depth 10 score cp 99 lowerbound nodes 500 time 250",
      "depth 11 currmove e2e4",
      "string score cp 7 nodes 1",
      "score cp",
  });
  EXPECT_EQ(report.score, (ReportedScore{ReportedScore::kMovesToMate, -3}));
  EXPECT_EQ(report.depth, 9);
  EXPECT_EQ(report.nodes, 500);
  EXPECT_EQ(report.nodes_time, Seconds(0.25));
}

TEST(Protocol, TotalsLeaveMatesOutOfTheDepth) {
  SearchTotals totals;
  for (const char* line :
       {"depth 10 score cp 0 nodes 100 time 500", "depth 11 score cp 0",
        "depth 18 score cp 0", "depth 245 score mate 1 nodes 500 time 1500"}) {
    totals.Add(ReportOf({line}));
  }
  EXPECT_EQ(totals.MeanDepth(), 13);
  EXPECT_EQ(totals.MedianDepth(), 11);
  EXPECT_EQ(totals.NodesPerSecond(), 300);
}

TEST(ChildProcess, PassesArgumentsAsTheyAreAndReportsTheEnd) {
  const auto child = ChildProcess::Start({"echo", "$HOME; x"}).value();
  EXPECT_EQ(child->ReadLine(Now() + kPatience).value(), "$HOME; x");
  EXPECT_EQ(child->ReadLine(Now() + kPatience).status(),
            absl::AbortedError("exited with status 0"));
  // Neither SIGPIPE nor a full pipe stops the writer.
  EXPECT_TRUE(absl::IsDeadlineExceeded(
      child->Write(std::string(1 << 21, 'x'), Now() + Seconds(0.01))));
}

TEST(ChildProcess, OneThatClosesItsOutputHasAMomentToExit) {
  const auto ending = [](const char* script) {
    const auto child = ChildProcess::Start({"sh", "-c", script}).value();
    return MessageOf(child->ReadLine(Now() + kPatience).status());
  };
  EXPECT_EQ(ending("exec >&-; sleep 0.01; exit 3"), "exited with status 3");
  EXPECT_THAT(ending("exec >&-; sleep 60"), HasSubstr("ended by signal 9"));
}

TEST(UciEngine, SaysWhyItCannotStart) {
  const auto failure = [](const EngineSpec& spec, Seconds timeout) {
    return MessageOf(
        UciEngine::Start(spec, Variant::kStandard, timeout).status());
  };
  EXPECT_EQ(failure({.command = {"./absent"}}, kPatience),
            "./absent: No such file or directory");
  EXPECT_EQ(failure({.name = "a", .command = {"false"}}, kPatience),
            "a: exited with status 1");
  EXPECT_EQ(failure({.name = "a", .command = {"cat"}}, Seconds(0.05)),
            "a: no answer to 'uci' within 0.05 s");
  EXPECT_THAT(failure(FakeEngine("name=a,Hash=1"), kPatience),
              HasSubstr("a: declares no option 'Hash'"));
}

TEST(UciEngine, ARefusedOptionStopsTheWork) {
  std::ostringstream log;
  const auto attempt = [&](const char* settings) {
    return TryEngines(std::vector{FakeEngine(settings)}, Variant::kStandard,
                      kPatience, log);
  };
  EXPECT_TRUE(attempt("name=a,Score=cp 1").ok());
  EXPECT_THAT(attempt("name=a,Score=bad").ToString(),
              HasSubstr("a: Score is unchanged"));
}

TEST(UciEngine, SearchesAndOutlastsEndlessOutput) {
  const auto engine = UciEngine::Start(FakeEngine("name=a,Script=e2e4 babble"),
                                       Variant::kStandard, kPatience)
                          .value();
  EXPECT_EQ(engine->remarks(), "a: all is well\n");
  ASSERT_TRUE(engine->Go(Game(), {}).ok());
  ASSERT_TRUE(engine->Listen(Now() + kPatience).ok());
  EXPECT_EQ(engine->report().best_move, "e2e4");

  ASSERT_TRUE(engine->Go(GameOf("e4"), {}).ok());
  EXPECT_TRUE(engine->Listen(Now() + Seconds(0.05)).ok());
  EXPECT_TRUE(engine->searching());
}

}  // namespace
}  // namespace basil
