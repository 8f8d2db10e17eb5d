#include "engine/arena/match.h"

#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "absl/strings/str_split.h"
#include "engine/arena/uci_client/testing.h"
#include "engine/io/testing.h"
#include "engine/notation/fen.h"
#include "engine/pgn/writer.h"
#include "engine/tablebase/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/match/balanced_book.h"
#include "tools/match/bench_comparison.h"
#include "tools/match/crosstable.h"
#include "tools/match/match_folder.h"
#include "tools/match/summary.h"

namespace basil {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

constexpr char kFoolsMate[] = "Script=f2f3 e7e5 g2g4 d8h4";

// Two games from the start position, between engines named A and B.
MatchPlan PlanOf(const std::string& first, const std::string& second) {
  MatchPlan plan;
  plan.engines = {FakeEngine("name=A," + first),
                  FakeEngine("name=B," + second)};
  plan.openings = Openings::FromRandomMoves(0, Variant::kStandard, 1);
  plan.games = 2;
  return plan;
}

Openings Book(absl::string_view text, uint64_t seed = 1) {
  return Openings::FromBook(ScratchFile("book.epd", text), Variant::kStandard,
                            seed)
      .value();
}

// The games, then the summary.
std::string Play(const MatchPlan& plan) {
  std::string text;
  MatchScore score;
  const absl::Status status = RunMatch(plan, score, [&](const MatchGame& game) {
    text += game.reason + "\n" + ToPgn(game.record);
    return absl::OkStatus();
  });
  EXPECT_TRUE(status.ok()) << status;
  return text + Summary(plan, score);
}

TEST(Match, ATimeLossToALoneKingIsADrawAndStillAFault) {
  MatchPlan plan = PlanOf("tc=0.05,Script=e2e4@0.3", "tc=9");
  plan.openings = Book("4k3/8/8/8/8/8/4P3/4K3 w");
  plan.paired = false;
  plan.games = 1;
  EXPECT_THAT(Play(plan), AllOf(HasSubstr("+0 =1 -0"),
                                ContainsRegex("A: [^\n]*faults: time loss 1")));
}

TEST(Match, KeepsOnlyTheOpeningsThatItPlays) {
  std::string text;
  for (int move = 1; move <= 50; ++move)
    text += "4k3/8/8/8/8/8/4P3/4K3 w - - 0 " + std::to_string(move) + "\n";
  const Openings few = Openings::FromBook(ScratchFile("long.epd", text),
                                          Variant::kStandard, 7, {}, 5)
                           .value();
  const Openings all = Book(text, 7);
  EXPECT_EQ(few.book_size(), 5);
  EXPECT_EQ(few.ToSettings(), all.ToSettings());
  for (int number = 0; number < 5; ++number)
    EXPECT_EQ(few.Get(number), all.Get(number));
}

TEST(Match, TakesClocksAsCuteChessDoes) {
  EXPECT_EQ(ParseTimeControl("40/1:30+0.5s").value(),
            (TimeControl{40, Seconds(90), Seconds(0.5)}));
  const auto specs = ParseEngineSpecs({"a,tc=inf", "b"}, {},
                                      ParseMoveLimits("9", "", "5", "").value())
                         .value();
  EXPECT_TRUE(!specs[0].limits.clock && specs[0].limits.depth == 5 &&
              specs[1].limits.clock);
  EXPECT_THAT(
      ParseEngineSpecs({"a"}, {}, ParseMoveLimits("inf", "", "", "").value())
          .status()
          .message(),
      HasSubstr("needs movetime"));
}

TEST(Match, PlaysEachOpeningWithBothColours) {
  MatchPlan plan = PlanOf(kFoolsMate, kFoolsMate);
  plan.games = 8;
  plan.concurrency = 3;
  EXPECT_THAT(Play(plan),
              AllOf(HasSubstr("[Round \"2\"]\n[White \"B\"]\n[Black \"A\"]"),
                    ContainsRegex(R"(1\. f3 \{\+0\.00/7 [0-9.]+s\})"),
                    HasSubstr("Score:   +4 =0 -4 (50.0%)\n"
                              "Pairs:   0 0 4 0 0\n"),
                    HasSubstr("Endings: mate 8\nEngine:  A: depth 7.0, "
                              "1500000 nodes/s, faults: none\n")));
}

TEST(Match, CountsAndNamesFaultsAndRestartsTheEngine) {
  struct Case {
    std::string settings, fault, details;
  };
  for (const auto& [settings, fault, details] : std::vector<Case>{
           {"Script=crash crash", "crash", "exited with status 3"},
           {"Script=e2e5 0000", "illegal move", "'e2e5' in rnbqkbnr/"},
           {"Script=f2f3@0.05 e7e5@0.05,tc=0.02", "time loss", ""},
       }) {
    EXPECT_THAT(Play(PlanOf(kFoolsMate, settings)),
                AllOf(HasSubstr(fault + " by B: " + details),
                      HasSubstr("Pairs:   0 0 0 0 1"),
                      ContainsRegex("A: [^\n]* faults: none"),
                      ContainsRegex("B: [^\n]* faults: " + fault + " 2")));
  }
}

TEST(Match, TellsAHangFromATimeLoss) {
  MatchPlan plan = PlanOf("Script=hang e7e5 g2g4 d8h4,tc=1", "Script=hang");
  plan.concurrency = 2;
  plan.rules.timeout = Seconds(2);
  EXPECT_THAT(Play(plan),
              AllOf(HasSubstr("hang by A: no answer to 'stop' within 2 s"),
                    HasSubstr("hang by B: no move within 2 s"),
                    HasSubstr("Endings: hang 2")));
}

TEST(Match, KeepsEachEnginesOwnClock) {
  const std::string log = ScratchPath("log");
  const std::string script = kFoolsMate;
  Play(PlanOf(script + ",tc=1/100+50,Log=" + log, script + ",tc=20"));
  EXPECT_THAT(
      ReadFile(log, 1 << 20).value(),
      AllOf(HasSubstr("go wtime 100000 btime 20000 winc 50000 movestogo 1\n"),
            ContainsRegex("go wtime 24[0-9]{4} btime 1[0-9]{4} winc 50000")));
}

TEST(Match, TheMarginForgivesALateMove) {
  MatchPlan plan =
      PlanOf("Script=f2f3@0.02 e7e5 g2g4 d8h4,tc=0.001", kFoolsMate);
  plan.rules.time_margin = Seconds(30);
  EXPECT_THAT(Play(plan), HasSubstr("Endings: mate 2"));
}

TEST(Match, PondersOnHitsAndMisses) {
  const std::string log = ScratchPath("log");
  // A foresees e5, but B plays e6.
  EXPECT_THAT(Play(PlanOf(std::string(kFoolsMate) + ",Ponder=true,Log=" + log,
                          "Script=f2f3 e7e6 g2g4 d8h4")),
              HasSubstr("Endings: mate 2"));
  EXPECT_THAT(ReadFile(log, 1 << 20).value(),
              AllOf(HasSubstr("f2f3 e7e5\ngo ponder depth 1\nstop\nposition"),
                    HasSubstr("e7e5 g2g4\ngo ponder depth 1\nponderhit\n")));
}

TEST(Match, AdjudicatesOnlyWhenBothAgree) {
  const std::string shuffle = "Script=g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8";
  MatchPlan plan =
      PlanOf(shuffle + ",Score=mate 9", shuffle + ",Score=cp -1500");
  EXPECT_THAT(Play(plan),
              AllOf(HasSubstr("+2 =0 -0"), HasSubstr("adjudicated win 2")));
  plan.rules.adjudication.reset();
  EXPECT_THAT(Play(plan), HasSubstr("repetition 2"));
  EXPECT_THAT(Play(PlanOf(shuffle + ",Score=mate 9", shuffle)),
              HasSubstr("repetition 2"));
}

TEST(Match, ATablebaseEndsTheGameAtTheCapture) {
  MatchPlan plan = PlanOf("Script=a1a7", "Script=a1a7");
  plan.openings = Book("r3k3/p7/8/8/8/8/8/Q3K3 w");
  plan.rules.tablebase = std::make_shared<FakeTablebase>();
  EXPECT_THAT(Play(plan), AllOf(HasSubstr("{tablebase} 1-0"),
                                HasSubstr("Termination \"adjudication\""),
                                HasSubstr("Endings: tablebase 2")));
}

TEST(Match, UnpairedGivesTheFirstEngineTheMove) {
  MatchPlan plan = PlanOf("Script=a8a1", "Script=crash");
  plan.openings =
      Book("r7/8/8/8/8/7k/8/7K b\nr7/8/8/8/8/4k3/8/6K1 b - - 99 80");
  plan.paired = false;
  EXPECT_THAT(Play(plan), AllOf(HasSubstr("+1 =1 -0"), Not(HasSubstr("Elo")),
                                HasSubstr("mate 1, fifty moves 1")));
}

TEST(Match, StopsWhenTheSprtDecides) {
  MatchPlan plan = PlanOf(kFoolsMate, "Script=0000 0000");
  plan.games = 1'000'000;
  plan.sprt = {.elo0 = 0, .elo1 = 300};
  // Each pair won adds log(0.849 / 0.5) = 0.53, and log(19) = 2.94 is needed.
  EXPECT_THAT(Play(plan),
              AllOf(HasSubstr("Games:   12\n"), HasSubstr("H1 accepted")));
}

// A and B win with Black against each other, and C always loses.
MatchPlan ThreeEngines() {
  MatchPlan plan = PlanOf(kFoolsMate, kFoolsMate);
  plan.more_engines = {FakeEngine("name=<C>,Script=0000 0000")};
  plan.games = 4;
  plan.concurrency = 2;
  return plan;
}

TEST(Tournament, ResumesAndAgreesWithItsOwnPgn) {
  MatchPlan plan = ThreeEngines();
  const std::string path = ScratchPath("run");
  std::string summary;
  for (const int games : {2, 4}) {
    plan.games = games;
    std::vector<MatchScore> scores(3);
    MatchFolder folder = MatchFolder::Open(path, plan, {}, scores).value();
    ASSERT_TRUE(RunMatches(plan, scores, [&](const MatchGame& game) {
                  return folder.Add(game);
                }).ok());
    ASSERT_TRUE(folder.SaveScore(false).ok());
    summary = Summary(plan, scores);
  }
  EXPECT_THAT(summary, AllOf(HasSubstr("Games:   12\n"),
                             HasSubstr("faults: illegal move 8\n")));
  std::ostringstream log;
  EXPECT_THAT(Crosstable::FromPgn({path}, {}, log).value().Rows().back(),
              testing::ElementsAre("3. <C>", "unrated", "-", "8", "0.0%",
                                   "0.0/4", "0.0/4", "-"));
  EXPECT_THAT(summary, ContainsRegex(
                           R"(1\. A +\+0 +170 +8 +75\.0% +- +2\.0/4 +4\.0/4)"));
  EXPECT_THAT(ReadFile(path + "/index.html", 1 << 20).value(),
              AllOf(HasSubstr("3. &lt;C&gt;"), Not(HasSubstr("refresh"))));
}

TEST(Tournament, InAGauntletOnlyTheFirstPlaysTheOthers) {
  MatchPlan plan = ThreeEngines();
  plan.gauntlet = true;
  std::vector<std::string> names;
  for (const auto& [first, second] : plan.Pairings())
    names.push_back(first->name + second->name);
  EXPECT_THAT(names, testing::ElementsAre("AB", "A<C>"));
}

TEST(Match, LogsBothDirections) {
  MatchPlan plan = PlanOf(kFoolsMate, kFoolsMate);
  std::string log;
  plan.log = [&](absl::string_view line) { absl::StrAppend(&log, line, "\n"); };
  Play(plan);
  EXPECT_THAT(log, AllOf(HasSubstr("A (1) > go depth 1\n"),
                         HasSubstr("B (1) < bestmove e7e5")));
}

TEST(MatchPage, ChartsALongTestInFewPoints) {
  MatchPlan plan = PlanOf("Score=cp 0", "Score=cp 0");
  plan.sprt.emplace();
  MatchPage page;
  std::vector<MatchScore> scores(1);
  for (int pair = 0; pair < 100'000; ++pair) {
    ++scores[0].pairs[pair % 5];
    page.Record(scores[0].pairs);
  }
  const std::string html = page.Html(plan, scores, true);
  EXPECT_THAT(html, AllOf(HasSubstr("refresh"), HasSubstr("H1 accepted"),
                          HasSubstr(">200000<")));
  EXPECT_LT(html.size(), 40'000);
}

TEST(Openings, DependOnTheSeedAlone) {
  std::string text;
  const auto random = Openings::FromRandomMoves(6, Variant::kChess960, 1);
  for (int i = 0; i < 20; ++i) text += ToFen(random.Get(i)) + "\n";
  const Openings book = Book(text);
  EXPECT_EQ(book.variant(), Variant::kChess960);
  std::set<Key> seen;
  for (int i = 0; i < 20; ++i) seen.insert(book.Get(i).key());
  EXPECT_EQ(seen.size(), 20);
  EXPECT_EQ(book.Get(23), Book(text).Get(3));
  EXPECT_NE(book.Get(0), Book(text, 2).Get(0));
}

TEST(Openings, RefuseAFinishedGame) {
  const std::string path = ScratchFile("book.epd", "\n7k/8/8/8/8/8/8/K7 w\n");
  EXPECT_EQ(Openings::FromBook(path, Variant::kStandard, 1).status().message(),
            path + ":2: the game is over in this position");
}

TEST(BenchComparisonTest, ReadsTheCountsOfBasilStockfishAndEthereal) {
  EXPECT_EQ(*BenchNodesIn("  900  e2e4  8/8\n3890505 nodes 2187540 nps"),
            3890505);
  EXPECT_EQ(*BenchNodesIn("info depth 9 nodes 77 nps 5\nTotal time (ms) : 4\n"
                          "Nodes searched  : 3467381\nNodes/second    : 8"),
            3467381);
  EXPECT_EQ(*BenchNodesIn("OVERALL:      7154024 nodes  1953583 nps"), 7154024);
  EXPECT_FALSE(BenchNodesIn("info depth 1 nodes 20\nUnknown command").ok());
}

// The logarithms have a mean of 0.02 and a standard error of 0.01 / sqrt(19).
TEST(BenchComparisonTest, GivesStudentsInterval) {
  std::array<double, kBenchPairs> ratios;
  for (size_t i = 0; i < kBenchPairs; ++i)
    ratios[i] = std::exp(i % 2 ? 0.01 : 0.03);
  EXPECT_EQ(DescribeSpeedUp(ratios), "+2.0% +/- 0.5%");
}

TEST(BalancedBook, HasDifferentOpeningsThatKeepTheirMaterial) {
  const std::vector<std::string> fens =
      absl::StrSplit(BalancedBook(100), '\n', absl::SkipEmpty());
  EXPECT_EQ(std::set(fens.begin(), fens.end()).size(), 100);
  for (const std::string& fen : fens) {
    const Position position = *ParseFen(fen);
    EXPECT_EQ(position.game_ply(), 8);
    EXPECT_NEAR(Count(position.pieces(kWhite)), Count(position.pieces(kBlack)),
                1);
  }
}

}  // namespace
}  // namespace basil
