#include "tools/board/core/service.h"

#include <set>

#include "absl/strings/str_split.h"
#include "engine/io/testing.h"
#include "eval/models/models.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/review/review.h"

namespace basil::board_core {
namespace {

using testing::HasSubstr;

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
  const Json mated =
      Ask("position",
          {{"fen", kStartFen}, {"moves", {"f2f3", "e7e5", "g2g4", "d8h4"}}});
  EXPECT_EQ(mated["outcome"]["result"], "0-1");
  EXPECT_EQ(mated["check"], "e1");
  EXPECT_EQ(Ask("chess960", {{"number", 518}}), kStartFen);
}

TEST(Service, ATreeKeepsVariationsCommentsAndGlyphs) {
  const std::string moves =
      "{Start} 1. e4 $1 ( {Or} 1. d4 d5 ( 1... -- ) ) ( 1. c4 ) 1... e5 {Open} "
      "1-0";
  const Json read = Ask(
      "readTree", {{"text", "[Event \"A\"]\r\n\r\n" + moves + "\n\n1. d4 *"}});
  EXPECT_EQ(read["more"], true);
  EXPECT_THAT(Ask("writeTree", read["tree"]).get<std::string>(),
              HasSubstr(moves));
}

TEST(Service, ReadsAFenAndNamesAFault) {
  EXPECT_EQ(
      Ask("readTree", {{"text", " 7k/8/8/8/8/8/8/K6R b\n"}})["tree"]["fen"],
      "7k/8/8/8/8/8/8/K6R b - - 0 1");
  EXPECT_THAT(
      Ask("readTree", {{"text", "1. e4\ne4"}})["warning"].get<std::string>(),
      HasSubstr(":2: game 1: illegal move"));
  EXPECT_TRUE(Ask("readTree", {{"text", ""}}).is_string());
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
                         {"moves", {move}},
                         {"nodes", 5000}});
  };
  EXPECT_TRUE(judge("h2h3").is_null());
  EXPECT_TRUE(judge("g2g3").is_null());
  EXPECT_EQ(judge("b1b7")["refutation"][0]["uci"], "a8a1");
}

TEST(Service, WritesTheSameReportAsTheTool) {
  const std::string path = "testdata/review.pgn";
  Json request =
      Ask("split", {{"text", *ReadFile(path, 1 << 20)}, {"name", path}});
  request.update(
      {{"nodes", 1000}, {"player", "Bot A"}, {"title", "Bot A in review.pgn"}});
  for (Json& game : request["games"])
    game["analysis"] = Ask("analyse", {{"game", game}, {"nodes", 1000}});

  ReviewOptions options;
  options.games_path = path;
  options.folder = ScratchPath("report");
  options.player = "Bot A";
  options.analysis = {.model = *LoadModel(kDefaultModel),
                      .limits = {.nodes = 1000}};
  ASSERT_TRUE(ReviewFile(options, {[](absl::string_view) {},
                                   [](const Tally&) { return true; }})
                  .status.ok());
  // The tool writes skipped games where they come.
  const auto lines = [](const std::string& page) -> std::multiset<std::string> {
    return absl::StrSplit(page, '\n');
  };
  EXPECT_TRUE(lines(Ask("report", request)["page"]) ==
              lines(*ReadFile(options.folder + "/index.html", 1 << 20)));
}

}  // namespace
}  // namespace basil::board_core
