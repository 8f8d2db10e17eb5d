#include <sstream>
#include <string>

#include "absl/strings/str_split.h"
#include "engine/io/testing.h"
#include "engine/tablebase/testing.h"
#include "engine/uci/dispatcher.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

// Everything that the engine says to this input.
std::string Reply(const std::string& commands) {
  std::istringstream input(commands);
  std::ostringstream output;
  Dispatcher(output).AcceptAll(input);
  return output.str();
}

int Occurrences(const std::string& text, const char* word) {
  const std::vector<std::string> pieces = absl::StrSplit(text, word);
  return static_cast<int>(pieces.size()) - 1;
}

TEST(UciTest, DeclaresItsOptions) {
  const std::string reply = Reply("\xEF\xBB\xBFuci\r\n\r\nquit\r\nuci\n");
  for (const char* name :
       {"Hash", "Clear Hash", "Threads", "Move Overhead", "Ponder", "MultiPV",
        "UCI_Chess960", "Evaluator", "EvalFile"}) {
    EXPECT_THAT(reply,
                HasSubstr(std::string("option name ") + name + " type "));
  }
  EXPECT_EQ(Occurrences(reply, "uciok"), 1);
}

TEST(UciTest, EndOfInputFinishesLimitedSearchesAndStopsOthers) {
  EXPECT_THAT(Reply("go depth 7"), HasSubstr("info depth 7 "));
  EXPECT_EQ(
      Occurrences(Reply("go\ngo infinite\ngo ponder wtime 9000"), "bestmove"),
      3);
}

TEST(UciTest, EveryGoGetsOneBestMoveUnderThreads) {
  std::string commands = "setoption name threads value 3\n";
  for (int i = 0; i < 20; ++i) {
    commands += "go ponder wtime 50 btime 50\nisready\n";
    commands += i % 2 ? "stop\n" : "ponderhit\n";
  }
  const std::string reply = Reply(commands + "go depth 8");
  EXPECT_EQ(Occurrences(reply, "bestmove"), 21);
  EXPECT_EQ(Occurrences(reply, "readyok\n"), 20);
}

TEST(UciTest, IsReadyIsAnsweredBeforeAHeldMove) {
  EXPECT_THAT(Reply("go infinite depth 1\nisready\nstop"),
              ContainsRegex("readyok.*bestmove"));
}

TEST(UciTest, ARefusedPositionIsNotReplacedByTheLast) {
  const std::string reply =
      Reply("position startpos moves e2e4 e2e4\ngo depth 2");
  EXPECT_THAT(reply, HasSubstr("info string illegal move 'e2e4'"));
  EXPECT_THAT(reply, EndsWith("bestmove 0000\n"));
}

TEST(UciTest, BadInputIsNamedAndSurvived) {
  for (const auto& [command, cause] :
       std::vector<std::pair<std::string, std::string>>{
           {"dance", "unknown command 'dance'"},
           {"setoption name Colour value red", "unknown option 'Colour'"},
           {"setoption name Hash value 0", "from 1 to"},
           {"setoption name Hash value 1048576", "cannot allocate"},
           {"setoption name Evaluator value x", "one of nnue"},
           {"setoption name EvalFile value no such", "no such: No such file"},
           {"setoption name BookFile value no such", "no such: No such file"},
           {"setoption name SyzygyPath value none", "none: No such file"},
           {"go perft many", "'many'"},
           {"go depth deep", "'depth'"},
           {std::string(Dispatcher::kMaxLineBytes + 5, 'x'), "line longer"}}) {
    const std::string reply = Reply(command + "\ngo depth 2");
    EXPECT_THAT(reply, HasSubstr(cause));
    EXPECT_THAT(reply, HasSubstr("info depth 2"));
  }
}

TEST(UciTest, CastlingIsWrittenAsTheVariantWants) {
  const std::string position = "position fen 4k3/8/8/8/8/8/8/4K2R w K -\n";
  const std::string go = position + "go searchmoves e1h1 depth 1";
  EXPECT_THAT(Reply(go), HasSubstr("bestmove e1g1"));
  EXPECT_THAT(Reply("setoption name UCI_Chess960 value true\n" + go),
              HasSubstr("bestmove e1h1"));
}

TEST(UciTest, StopAbandonsPerftButQuitWaitsForIt) {
  EXPECT_THAT(Reply("go perft 12\nstop"), EndsWith("perft was stopped\n"));
  EXPECT_THAT(Reply("stop\ngo perft 4\nquit"), EndsWith(": 197281\n"));
}

TEST(UciTest, StopEndsTheBench) {
  EXPECT_THAT(Reply("bench 60\nstop"), EndsWith("bench was stopped\n"));
}

TEST(UciTest, UnknownWordsBeforeACommandAreSkipped) {
  EXPECT_EQ(Reply("joho isready"), "readyok\n");
  EXPECT_THAT(Reply("a b position startpos moves e2e4\nd"), HasSubstr("4P3"));
  EXPECT_THAT(Reply("joho go depth 2"), HasSubstr("bestmove"));
  EXPECT_THAT(Reply("help go"), HasSubstr("Usage"));
}

TEST(UciTest, AnEloWithoutEffectIsReported) {
  const std::string elo = "setoption name UCI_Elo value 900";
  EXPECT_THAT(Reply(elo), HasSubstr("info string UCI_Elo has no effect"));
  EXPECT_EQ(Reply("setoption name UCI_LimitStrength value true\n" + elo), "");
}

TEST(UciTest, GenfensIgnoresWordsAfterTheBook) {
  const std::string command =
      "genfens 2 seed 1 book " +
      ScratchFile("my book.epd", "4k3/pppp4/8/8/8/8/PPPP4/4K3 w - -\n");
  EXPECT_EQ(Occurrences(Reply(command), "info string genfens "), 2);
  EXPECT_EQ(Reply(command + " depth 9"), Reply(command));
}

TEST(UciTest, DeveloperCommands) {
  EXPECT_THAT(Reply("go perft 3"), EndsWith("\nNodes searched: 8902\n"));
  EXPECT_THAT(Reply("bench 2"), ContainsRegex("\n[0-9]+ nodes [0-9]+ nps\n$"));
  EXPECT_THAT(
      Reply("position startpos moves e2e4\nd"),
      HasSubstr("Fen: rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b"));
}

TEST(UciTest, EvalFileStandsInForItsKindOnly) {
  const std::string load =
      "position fen 4k3/pp6/8/8/8/8/P7/4K3 b\n"
      "setoption name EvalFile value testdata/weights-v1.txt\n";
  const std::string pesto = "setoption name Evaluator value pesto\n";
  const std::string back = "setoption name Evaluator value handcrafted\n";
  EXPECT_THAT(Reply(load + "eval"), EndsWith("eval cp -120\n"));
  EXPECT_THAT(Reply(load + pesto + "eval"), Not(HasSubstr("doubled_pawn")));
  EXPECT_THAT(Reply(load + pesto + back + "eval"), EndsWith("eval cp -120\n"));
}

TEST(UciTest, EmptyingEvalFileReturnsToTheChosenEvaluator) {
  const std::string there_and_back =
      "setoption name EvalFile value testdata/weights-v1.txt\n"
      "setoption name EvalFile value <empty>\ngo depth 1";
  EXPECT_THAT(Reply(there_and_back), HasSubstr("evaluating with nnue"));
  EXPECT_THAT(Reply("setoption name Evaluator value pesto\n" + there_and_back),
              HasSubstr("evaluating with pesto"));
}

TEST(UciTest, TheNetworkIsTheDefaultAndIsNamedOnce) {
  const std::string reply = Reply("go depth 1\nucinewgame\ngo depth 1");
  EXPECT_THAT(reply,
              ContainsRegex("^info string evaluating with nnue .* using "));
  EXPECT_EQ(Occurrences(reply, "evaluating with"), 1);
  EXPECT_THAT(
      Reply("go depth 1\nsetoption name Evaluator value pesto\ngo depth 1"),
      HasSubstr("evaluating with pesto"));
}

TEST(UciTest, TheBookIsForPlayAndNotForAnalysis) {
  const PolyglotEntry entry = {PolyglotKey(Game()), PolyglotMove({kG2, kG4}),
                               1};
  const std::string load = "setoption name BookFile value " +
                           ScratchFile("my book.bin", entry.ToBytes()) + "\n";
  const std::string on = load + "setoption name OwnBook value true\n";
  EXPECT_THAT(Reply(on + "go movetime 100000"),
              ContainsRegex("score cp [^\n]* pv g2g4 [^\n]*\nbestmove g2g4"));
  EXPECT_THAT(Reply(on + "go ponder wtime 9000\nisready\nponderhit"),
              ContainsRegex("readyok.*bestmove g2g4"));
  for (const std::string& commands :
       {load + "go depth 2", on + "go infinite", on + "go mate 1 nodes 99",
        on + "go depth 2 searchmoves e2e4",
        on + "setoption name MultiPV value 2\ngo depth 2",
        on + "setoption name UCI_AnalyseMode value true\ngo depth 2",
        on + "setoption name BookFile value <empty>\ngo depth 2"}) {
    EXPECT_THAT(Reply(commands), Not(HasSubstr("bestmove g2g4"))) << commands;
  }
}

TEST(UciTest, TablesScoreTheRootAndDamageOnlyTurnsThemOff) {
  const auto with = [](const std::string& table) {
    return "position fen 8/8/8/4k3/8/8/8/R3K3 w\n"
           "setoption name SyzygyPath value " +
           RookTableFolder("tables", table) + "\n";
  };
  EXPECT_THAT(Reply(with(RookTable()) + "go depth 1"),
              ContainsRegex("score cp 20000 .* tbhits 15 "));
  EXPECT_THAT(Reply(with(RookTable()) +
                    "setoption name SyzygyProbeLimit value 2\ngo depth 1"),
              HasSubstr(" tbhits 0 "));
  for (const std::string& table : {RookTableWithBadIndex(), std::string("x")}) {
    EXPECT_THAT(Reply(with(table) + "go depth 1"),
                ContainsRegex("is damaged.* tbhits 0 .*bestmove [a-h]"));
  }
}

TEST(UciTest, WinChancesComeBeforeTheLineWhenAskedFor) {
  const std::string mate = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w\ngo depth 3";
  EXPECT_THAT(Reply(mate), Not(HasSubstr(" wdl ")));
  EXPECT_THAT(Reply("setoption name UCI_ShowWDL value true\n" + mate),
              ContainsRegex("score mate 1 wdl 1000 0 0 [^\n]* pv a1a8"));
}

TEST(UciTest, LimitedStrengthShowsOnlyTheLineThatItPlays) {
  const std::string reply = Reply(
      "setoption name UCI_LimitStrength value true\n"
      "setoption name UCI_Elo value 600\ngo movetime 100000");
  EXPECT_EQ(Occurrences(reply, "info depth"), 1);
  EXPECT_THAT(reply,
              HasSubstr("bestmove " + reply.substr(reply.find(" pv ") + 4, 4)));
}

TEST(UciTest, GenfensDependsOnItsSeed) {
  const std::string fens =
      Reply("genfens 3 seed 18446744073709551615 book None");
  EXPECT_EQ(Occurrences(fens, "info string genfens "), 3);
  EXPECT_EQ(fens, Reply("genfens 3 seed 18446744073709551615 book None"));
  EXPECT_NE(fens, Reply("genfens 3 seed 2 book None"));
}

}  // namespace
}  // namespace basil
