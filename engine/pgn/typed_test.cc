// Games as books, word processors and web pages print them.

#include <string>

#include "engine/pgn/reader.h"
#include "engine/pgn/score_comment.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

absl::StatusOr<PgnGame> TypedGame(const std::string& name,
                                  const PgnDialect& dialect = {}) {
  return PgnReader::Open("testdata/typed/" + name + ".pgn", dialect)
      ->Next()
      .value();
}

absl::StatusOr<PgnGame> GameOf(absl::string_view text,
                               PieceLetters pieces = {}) {
  return PgnReader(LineReader::FromText(text, "f"), std::move(pieces))
      .Next()
      .value();
}

std::vector<Move> MovesOf(const absl::StatusOr<PgnGame>& game) {
  std::vector<Move> moves;
  for (const PgnMove& entry : game.value().main_line.moves)
    moves.push_back(entry.move);
  return moves;
}

std::string WarningOf(absl::string_view text) {
  PgnReader reader(LineReader::FromText(text, "f"));
  EXPECT_TRUE(reader.Next()->ok());
  return reader.warning();
}

TEST(TypedPgnTest, EachWayOfPrintingMeansTheCleanGame) {
  const std::vector<Move> clean = MovesOf(TypedGame("clean"));
  EXPECT_EQ(clean.size(), 27);
  for (const char* name : {"assessment", "dashes", "ellipsis", "en-passant",
                           "figurines", "no-break-spaces", "novelty"}) {
    EXPECT_EQ(MovesOf(TypedGame(name)), clean) << name;
  }
  EXPECT_EQ(MovesOf(TypedGame("german-letters",
                              {.pieces = *PieceLetters::Parse("kdtls")})),
            clean);
  EXPECT_THAT(TypedGame("german-letters").status().message(),
              HasSubstr("--pieces=KDTLS"));
}

TEST(TypedPgnTest, OtherLettersMayClashWithEnglishOnesOrBeLonger) {
  const std::vector<Move> english =
      MovesOf(GameOf("1. e4 Nf6 2. Ke2 Rg8 3. Ke3"));
  EXPECT_EQ(MovesOf(GameOf("1. e4 Cf6 2. Re2 Tg8 3. ♔e3",
                           *PieceLetters::Parse("RDTFC"))),
            english);
  EXPECT_EQ(MovesOf(GameOf("1. e4 Кf6 2. Крe2 Лg8 3. Крe3",
                           *PieceLetters::Parse("Кр,Ф,Л,С,К"))),
            english);
  EXPECT_FALSE(PieceLetters::Parse("KDTL").ok());
  EXPECT_FALSE(PieceLetters::Parse("KDTLL").ok());
}

// The numbers are those of the PGN standard and of ChessBase.
TEST(TypedPgnTest, SymbolsBecomeGlyphsAndTextStaysAsItIs) {
  const PgnGame game = GameOf(
                           "[White “O\\'Brien – B”]\n[Black \"O\\'Brien\"]\n\n"
                           "1.\u00a0e4⩲ e5N 2.♘f3⁉ +− {a – b ±} 2…♞c6=∞ ½–½")
                           .value();
  const std::vector<PgnMove>& moves = game.main_line.moves;
  ASSERT_EQ(moves.size(), 4);
  EXPECT_THAT(moves[0].nags, ElementsAre(14));
  EXPECT_THAT(moves[1].nags, ElementsAre(146));
  EXPECT_THAT(moves[2].nags, ElementsAre(5, 18));
  EXPECT_THAT(moves[2].comments, ElementsAre("a – b ±"));
  EXPECT_THAT(moves[3].nags, ElementsAre(44));
  EXPECT_EQ(game.result, Result::kDraw);
  EXPECT_THAT(*game.FindTag("White"), HasSubstr("Brien – B"));
  EXPECT_EQ(*game.FindTag("Black"), "O'Brien");
}

TEST(TypedPgnTest, WarnsOfAGameThatIsCutShortOrHasTheWrongResult) {
  EXPECT_EQ(WarningOf("1. f3 e5 2. g4 Qh4# 0-1"), "");
  EXPECT_EQ(WarningOf("1. f3 e5 2. g4 Qh4# *"), "");
  EXPECT_EQ(WarningOf("1. f3 e5 (1... e6 2. g4 Qh4#) 1-0"), "");
  EXPECT_THAT(WarningOf("[Result \"1-0\"]\n\n1. f3 e5\n2. g4"),
              HasSubstr("f:4: game 1: no result follows"));
  EXPECT_THAT(WarningOf("1. f3 e5\n2. g4 Qh4# 1-0"),
              HasSubstr("f:2: game 1: the result is 1-0, but the final "
                        "position makes it 0-1"));
}

TEST(TypedPgnTest, ChessBaseGivesCentipawnsWhereLichessGivesPawns) {
  const auto centipawns = [](const char* comment) {
    return ParseScoreComment(comment, kWhite)->for_white.value;
  };
  EXPECT_EQ(centipawns("[%eval 23,14]"), 23);
  EXPECT_EQ(centipawns("[%eval -150,9]"), -150);
  EXPECT_EQ(centipawns("[%eval 2.3,14]"), 230);
  EXPECT_EQ(centipawns("[%eval 2]"), 200);
}

}  // namespace
}  // namespace basil
