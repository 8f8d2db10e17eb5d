#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/base/random.h"
#include "engine/board/movegen.h"
#include "engine/notation/move_text.h"
#include "engine/notation/testing.h"
#include "engine/pgn/reader.h"
#include "engine/pgn/score_comment.h"
#include "engine/pgn/writer.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

PgnGame ReadOne(absl::string_view text) {
  PgnReader reader(LineReader::FromText(text, "f"));
  return reader.Next().value().value();
}

// Each game's main line and result, or its error.
std::vector<std::string> Outline(absl::string_view text) {
  std::vector<std::string> games;
  PgnReader reader(LineReader::FromText(text, "f"));
  while (const auto game = reader.Next()) {
    std::string& outline = games.emplace_back(game->status().message());
    if (!game->ok()) continue;
    for (const PgnMove& entry : (*game)->main_line.moves) {
      outline += ToUci(entry.move) + " ";
    }
    absl::StrAppend(&outline, ResultText((*game)->result));
  }
  if (!reader.status().ok()) games.emplace_back(reader.status().message());
  return games;
}

std::string Repeated(absl::string_view text, size_t count) {
  std::string result;
  while (count-- > 0) absl::StrAppend(&result, text);
  return result;
}

PgnLine RandomLine(Position position, int depth, Random& random) {
  PgnLine line;
  if (random.Below(4) == 0) line.comments = {"before; (all)"};
  for (int plies = 1 + random.Below(30 >> depth); plies > 0; --plies) {
    const MoveList moves = LegalMoves(position);
    if (moves.empty()) break;
    PgnMove entry = {.move = moves[random.Below(moves.size())]};
    if (!position.InCheck() && random.Below(20) == 0) entry.move = kNoMove;
    if (random.Below(5) == 0) entry.nags = {2, random.Below<uint8_t>(255)};
    if (random.Below(5) == 0) entry.comments = {"[%eval 0.10]", "% 1-0"};
    while (depth < 3 && random.Below(6) == 0) {
      entry.variations.push_back(RandomLine(position, depth + 1, random));
    }
    PlayOrPass(position, entry.move);
    line.moves.push_back(entry);
  }
  return line;
}

TEST(PgnReader, TakesANoBreakSpaceAfterATagsName) {
  EXPECT_THAT(ReadOne("[White\u00a0\"A\"] 1. e4 *").tags,
              ElementsAre(PgnTag{"White", "A"}));
}

TEST(PgnWriter, WritesTheExportFormat) {
  const PgnGame game = ReadOne(
      "[ECO \"C20\"][White \"A\"] {Start} 1.e4! e5 (1...c5 {Sharp} 2.Nf3 "
      "(2.c3)) 2.Qh5 {Early} Z0 3.Qxe5+ 1-0");
  EXPECT_EQ(ToPgn(game), R"([Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A"]
[Black "?"]
[Result "1-0"]
[ECO "C20"]

{Start} 1. e4 $1 e5 ( 1... c5 {Sharp} 2. Nf3 ( 2. c3 ) ) 2. Qh5 {Early} 2... --
3. Qxe5+ 1-0

)");
}

TEST(PgnWriter, TextCannotBreakOut) {
  PgnGame game;
  game.SetTag("White", "a\"] \\\n[Black \"b\"]");
  game.SetTag("Odd \"name]", "\\");
  game.main_line.comments = {"} 1. d4 {\n\n[Event \"x\"]"};
  const std::string text = ToPgn(game);
  EXPECT_THAT(Outline(text), ElementsAre("*"));
  const PgnGame read = ReadOne(text);
  EXPECT_EQ(*read.FindTag("White"), "a\"] \\ [Black \"b\"]");
  EXPECT_EQ(*read.FindTag("Black"), "?");
  EXPECT_EQ(*read.FindTag("Odd__name_"), "\\");
  EXPECT_THAT(read.main_line.comments, ElementsAre(") 1. d4 (  [Event \"x\"]"));
}

TEST(Pgn, RandomTreesSurviveWritingAndReading) {
  Random random(1);
  for (const Position& start : RandomPositions(300)) {
    PgnGame game;
    game.start = start;
    game.result = static_cast<Result>(random.Below(3));
    game.main_line = RandomLine(start, 0, random);
    const std::string text = ToPgn(game);
    const PgnGame read = ReadOne(text);
    ASSERT_TRUE(read.start == start && read.main_line == game.main_line &&
                read.result == game.result)
        << text;
    ASSERT_EQ(read.variant == Variant::kChess960, start.NeedsChess960());
    ASSERT_EQ(ToPgn(read), text);
  }
}

TEST(PgnReader, ReadsGamesAsPeopleSaveThem) {
  const std::string clean =
      "[Event \"A\"]\n[Site \"B\"]\n\n1. e4 e5\n2. Nf3 1-0\n\n"
      "[Event \"C\"]\n\n1. d4 *\n";
  for (const std::string& text : {
           clean,
           "\xEF\xBB\xBF" + clean + "\x1A",
           "My games (2024) {best\n\n" + clean,
           "% escape\n{About\nthis file}\n" + clean + "\n{The end}\n",
           absl::StrReplaceAll(clean, {{"\n", "\r\n"}}),
           absl::StrReplaceAll(clean, {{"\n", "\n\n"}}),
           absl::StrReplaceAll(clean, {{"\n", " "}}),
           absl::StrReplaceAll(clean, {{". ", "."}, {"e5", "1. ... e5!?"}}),
           absl::StrReplaceAll(clean, {{". ", " "}, {"Nf3", "g1f3 +- ; ok\n"}}),
           std::string("1. e4 e5 2. Nf3 1-0 {Resigns}\n1. d4"),
           std::string("[result \"1-0\"]\ne4 e5 nf3\n\n1. d4"),
       }) {
    EXPECT_THAT(Outline(text), ElementsAre("e2e4 e7e5 g1f3 1-0", "d2d4 *"))
        << text;
  }
}

TEST(PgnReader, TellsApartGamesWithoutMoves) {
  EXPECT_THAT(Outline("[Event \"A\"]\n[Result \"0-1\"]\n\n[Event \"B\"]\n"),
              ElementsAre("0-1", "*"));
}

TEST(PgnReader, ReadsCarelessTags) {
  const PgnGame game = ReadOne(R"([Event "The "Big" Open [2]"]
[ Site  "C:\" ]"]
[Source "C:\games\"]
*)");
  EXPECT_EQ(*game.FindTag("event"), "The \"Big\" Open [2]");
  EXPECT_EQ(*game.FindTag("Site"), "C:\" ]");
  EXPECT_EQ(*game.FindTag("Source"), "C:\\games\\");
}

TEST(PgnReader, ReadsChess960) {
  const PgnGame game = ReadOne(
      "[Variant \"fischerandom\"]\n[FEN \"1r4kr/8/8/8/8/8/8/1R4KR b KQkq -\"]\n"
      "1... O-O");
  EXPECT_EQ(game.variant, Variant::kChess960);
  EXPECT_EQ(game.main_line.moves[0].move, Move(kG8, kH8, Move::kCastling));
  EXPECT_THAT(ToPgn(game), HasSubstr("[Variant \"fischerandom\"]"));
}

TEST(PgnReader, NamesABrokenGameAndGoesOn) {
  std::string many_tags;
  for (int i = 0; i < 300; ++i) absl::StrAppend(&many_tags, "[T", i, " \"\"]");
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"1. e5 e4 2. d4 1-0", "3: game 2: illegal move 'e5'"},
      {"1. e4 {open\n\n", "3: game 2: a comment's '{' is never closed"},
      {"[FEN 8/8]\n[Date \"?\"]\n\n1. e4 *",
       "3: game 2: '[FEN 8/8]' is not a tag"},
      {"[FEN \"8/8 w\"]\n\n1. e4 *", "3: game 2: bad FEN"},
      {"[Variant \"Atomic\"]\n\n1. e4 *", "3: game 2: unsupported variant"},
      {"1. e4" + Repeated("(e4", 10'000), "3: game 2: variations nested more"},
      {many_tags + " *", "3: game 2: more than 256 tags"},
      {"{" + Repeated(std::string(999, 'x') + "\n", 2200) + "} *",
       "3: game 2: larger than 2097152 bytes"},
  };
  for (const auto& [broken, message] : cases) {
    EXPECT_THAT(Outline("1. c4 *\n[Event \"A\"]\n" + broken +
                        "\n[Event \"B\"]\n\n1. d4 0-1\n"),
                ElementsAre("c2c4 *", HasSubstr("f:" + message), "d2d4 0-1"));
  }
}

TEST(PgnReader, RefusesWhatIsNotPgn) {
  EXPECT_THAT(Outline("Dear Sir,\n"), ElementsAre("f: holds no PGN game"));
  EXPECT_THAT(Outline(std::string("1. e4 *\n1. d4\nd\0005", 17)),
              ElementsAre("e2e4 *", HasSubstr("f:3: not text")));
}

TEST(PgnReader, WhateverItAcceptsOfDamagedTextCanBeWrittenBack) {
  Random random(2);
  PgnGame game;
  game.main_line = RandomLine(game.start, 1, random);
  const std::string whole = ToPgn(game);
  constexpr absl::string_view kDamage = "{}()[]\"\\;%$*.\n 1-";
  for (int round = 0; round < 2000; ++round) {
    std::string text = whole + whole;
    text[random.Below(text.size())] = kDamage[random.Below(kDamage.size())];
    text.resize(1 + random.Below(text.size()));
    PgnReader reader(LineReader::FromText(text, "f"));
    while (const auto read = reader.Next()) {
      if (!read->ok()) continue;
      const std::string written = ToPgn(**read);
      ASSERT_EQ(ToPgn(ReadOne(written)), written) << text;
    }
  }
}

std::string ScoreIn(absl::string_view comment, Color mover) {
  const std::optional<CommentScore> score = ParseScoreComment(comment, mover);
  if (!score) return "none";
  return absl::StrCat(EvalComment(score->for_white), " ", score->depth,
                      score->after_move ? " after" : " before");
}

TEST(ScoreComment, EvalIsFromWhitesSide) {
  EXPECT_EQ(ScoreIn("[%clk 0:01:00] [%eval 0.17]", kBlack),
            "[%eval 0.17] 0 after");
  EXPECT_EQ(ScoreIn("[%eval #-3,24]", kWhite), "[%eval #-3] 24 after");
  EXPECT_EQ(ScoreIn("[%eval #0]", kBlack), "[%eval #-1] 0 after");
}

TEST(ScoreComment, SearchIsFromTheMoversSide) {
  EXPECT_EQ(ScoreIn("+0.31/12 0.5s", kWhite), "[%eval 0.31] 12 before");
  EXPECT_EQ(ScoreIn("+0.29/12, Draw", kBlack), "[%eval -0.29] 12 before");
  EXPECT_EQ(ScoreIn("-M6/20", kBlack), "[%eval #3] 20 before");
  EXPECT_EQ(ScoreIn("+M5/20", kBlack), "[%eval #-3] 20 before");
  EXPECT_EQ(SearchComment({ReportedScore::kMovesToMate, 3}, 9), "+M5/9");
  EXPECT_EQ(SearchComment({ReportedScore::kMovesToMate, -3}, 9), "-M6/9");
  EXPECT_EQ(SearchComment({ReportedScore::kCentipawns, -5}, 9), "-0.05/9");
}

TEST(ScoreComment, OtherTextHoldsNoScore) {
  for (const char* text : {"", "book", "0.5s", "1/2", "1/2-1/2", "+/-",
                           "-nan/3", "[%eval]", "[%eval inf]", "[%evp 0,1]"}) {
    EXPECT_EQ(ScoreIn(text, kWhite), "none") << text;
  }
}

}  // namespace
}  // namespace basil
