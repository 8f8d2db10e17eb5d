#include "tools/board/core/service.h"

#include <utility>

#include "engine/io/testing.h"
#include "eval/models/models.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/review/review.h"

namespace basil::board_core {
namespace {

using testing::HasSubstr;
using testing::Pair;

constexpr const char* kStartFen =
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

// The value, or else the error.
Json Ask(const char* kind, Json request, bool stop = false) {
  request["kind"] = kind;
  Service service([&] { return stop; }, [](const std::string&) {});
  return Json::parse(service.Answer(request.dump())).front();
}

TEST(Service, KnowsTheRules) {
  EXPECT_EQ(Ask("position", {{"fen", kStartFen}})["legal"].size(), 20);
  const Json mated = Ask(
      "position", {{"fen", kStartFen}, {"moves", {"f3", "e5", "g4", "Qh4#"}}});
  EXPECT_EQ(mated["outcome"]["result"], "0-1");
  EXPECT_EQ(Ask("chess960", {{"number", 518}}), kStartFen);
}

TEST(Service, ATreeKeepsVariationsCommentsAndGlyphs) {
  const std::string moves =
      "{Start} 1. e4 $1 ( {Or} 1. d4 d5 ( 1... -- ) ) ( 1. c4 ) 1... e5 {Open} "
      "1-0";
  const Json read = Ask(
      "readTree", {{"text", "[Event \"A\"]\r\n\r\n" + moves + "\n\n1. d4 *"}});
  EXPECT_THAT(Ask("writeTree", read).get<std::string>(), HasSubstr(moves));
}

TEST(Service, StaleCastlingRightsDoNotMakeAFenChess960) {
  const auto read = [](const char* fen) {
    const Json tree = Ask("readFen", {{"text", fen}});
    return std::pair(tree["fen"].get<std::string>(),
                     tree["chess960"].get<bool>());
  };
  EXPECT_THAT(read(" 7k/8/8/8/8/8/8/K6R b\n"),
              Pair("7k/8/8/8/8/8/8/K6R b - - 0 1", false));
  EXPECT_THAT(read("r4rk1/8/8/8/8/8/8/R4RK1 w KQkq - 0 20"),
              Pair("r4rk1/8/8/8/8/8/8/R4RK1 w - - 0 20", false));
  EXPECT_TRUE(read("r4rk1/8/8/8/8/8/8/R4RK1 w Ff - 0 20").second);
  EXPECT_TRUE(
      read("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq").second);
}

TEST(Service, AStrictJudgeMindsAPieceInAWonGame) {
  Json request = {
      {"fen", "rnb1kbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq"},
      {"move", "Ba6"},
      {"nodes", 20'000},
      {"strict", true}};
  EXPECT_EQ(Ask("judge", request)["severity"], 2);
  request["move"] = "Nf3";
  EXPECT_TRUE(Ask("judge", request).is_null());
}

TEST(Service, AGameIsTheSameWithClocksAndAnotherWithNotes) {
  const auto id = [](const char* pgn) {
    return Ask("split", {{"text", pgn}, {"name", ""}})["games"][0]["id"];
  };
  EXPECT_EQ(id("1. e4 e5 *"), id("[ECO \"C20\"]\n1. e4 {[%clk 0:01:00]} e5 *"));
  EXPECT_NE(id("1. e4 e5 *"), id("1. e4 {Best by test} e5 *"));
  EXPECT_NE(id("1. e4 e5 *"), id("[White \"A\"]\n1. e4 e5 *"));
}

TEST(Service, APuzzleRunsToTheEndOfItsCombination) {
  Json game = {
      {"pgn", "[FEN \"r3k3/7p/8/2PN4/8/8/7P/4K3 w - - 0 1\"]\n1. h3 *"},
      {"nodes", 20'000}};
  game["analysis"] = Ask("analyse", game);
  const Json solution = Ask("digest", game)["puzzles"][0]["solution"];
  ASSERT_EQ(solution.size(), 3);
  EXPECT_EQ(solution[2], "Nxa8 c7a8 Na8");
  // The fork is drawn.
  const Json report = Ask("report", {{"games", {game}}});
  const Json& drawing = report["bodies"][0]["plies"][1]["lapse"]["drawing"];
  EXPECT_EQ(drawing["plies"], 1);
  EXPECT_EQ(drawing["rays"], Json::array({"c7a8", "c7e8"}));
}

TEST(Service, AStopEndsALongSearchWithAMove) {
  const Json result =
      Ask("think", {{"fen", kStartFen}, {"time", 3'600'000}, {"lines", 2}},
          /*stop=*/true);
  EXPECT_EQ(result["lines"].size(), 2);
}

TEST(Service, AcceptsAnyGoodAnswerAndRefutesABadOne) {
  const auto judge = [](const char* move) {
    return Ask("judge", {{"fen", "r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w"},
                         {"move", move},
                         {"nodes", 5000}});
  };
  EXPECT_TRUE(judge("h3").is_null());
  EXPECT_TRUE(judge("g3").is_null());
  EXPECT_EQ(judge("Rb7")["refutation"][0], "Ra1+ a8 ra1");
}

TEST(Service, WritesTheSameReportAsTheTool) {
  const std::string path = ScratchPath("games.pgn");
  const std::string text = "[White \"Bot A\"]\n1. f3 e5 2. g4 Qh4# 0-1\n";
  ASSERT_TRUE(WriteFile(path, text).ok());
  Json game = Ask("split", {{"text", text}, {"name", path}})["games"][0];
  game.update({{"nodes", 1000}, {"player", "Bot A"}});
  game["analysis"] = Ask("analyse", game);

  ReviewOptions options;
  options.games_path = path;
  options.folder = ScratchPath("report");
  options.player = "Bot A";
  options.analysis = {.model = *LoadModel(kDefaultModel),
                      .limits = {.nodes = 1000}};
  ASSERT_TRUE(ReviewFile(options, {[](absl::string_view) {},
                                   [](const Tally&) { return true; }})
                  .status.ok());
  const Json request = {
      {"games", {game}},
      {"nodes", 1000},
      {"title", "Bot A in " + path.substr(path.rfind('/') + 1)}};
  EXPECT_EQ(Ask("export", request)["page"].get<std::string>(),
            *ReadFile(options.folder + "/index.html", 1 << 20));
}

}  // namespace
}  // namespace basil::board_core
