#include <filesystem>
#include <sstream>
#include <string>
#include <vector>

#include "datagen/format/testing.h"
#include "engine/io/testing.h"
#include "engine/notation/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/book/build.h"
#include "tools/book/list.h"
#include "tools/book/tally.h"

namespace basil {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;

constexpr char kGames[] =
    "1. e4 e5 2. Nf3 1-0\n\n1. e4 c5 1/2-1/2\n\n1. d4 d5 *\n\n1. f3 e5 0-1\n";

class BookToolTest : public testing::Test {
 protected:
  Book Built(const std::vector<std::string>& paths) {
    recipe_.paths = paths;
    EXPECT_EQ(BuildBook(recipe_, log_), absl::OkStatus());
    return Book::Load(recipe_.out).value();
  }

  BookRecipe recipe_ = {.paths = {}, .out = ScratchPath("book.bin")};
  std::ostringstream log_;
};

TEST_F(BookToolTest, WeighsMovesByTheirPoints) {
  const Book book = Built({ScratchFile("games.pgn", kGames)});
  EXPECT_THAT(*ListBookMoves(book, "", ""),
              EndsWith("Key: 463b96181691fc9c\n"
                       "Move     Weight   Share\n"
                       "e4            3   75.0%\n"
                       "d4            1   25.0%\n"));
  EXPECT_THAT(*ListBookMoves(book, "", "1.e4"),
              EndsWith("Share\nc5            1  100.0%\n"));
  EXPECT_THAT(*ListBookMoves(book, "", "1. e2e4 1... e5"), HasSubstr("Nf3 "));
  EXPECT_THAT(*ListBookMoves(book, "", "h4"), HasSubstr("no move"));
  EXPECT_THAT(ListBookMoves(book, "", "e5").status().ToString(),
              HasSubstr("'e5'"));
}

TEST_F(BookToolTest, KeepsToThePliesAndTheLeastGames) {
  const std::string games = ScratchFile("games.pgn", kGames);
  recipe_.plies = 1;
  EXPECT_EQ(Built({games}).size(), 2);
  recipe_.min_games = 2;
  EXPECT_EQ(Built({games}).size(), 1);
}

TEST_F(BookToolTest, ReadsEachFileOfAMixedFolderOnce) {
  const std::string folder = ScratchPath("games");
  ASSERT_TRUE(CreateFolder(folder).ok());
  const StoredGame stored =
      ScoredGame(Position::Start(), "e4", {}, Result::kWhiteWins);
  ASSERT_TRUE(WriteFile(folder + "/a.pb", GameFileBytes({stored})).ok());
  ASSERT_TRUE(WriteFile(folder + "/B.PGN", "1. e4 -- 2. d4 *\n\n1. e5 *").ok());
  const Book book = Built({folder, folder + "/a.pb"});
  EXPECT_EQ(book.size(), 1);
  EXPECT_THAT(book.Moves(Game()), ElementsAre(BookMove{{kE2, kE4}, 3}));
  EXPECT_THAT(log_.str(), AllOf(HasSubstr("B.PGN:3: game 2"),
                                HasSubstr("2 games read, 1 skipped")));
}

TEST_F(BookToolTest, WritesNothingRatherThanAnEmptyBookOrOverAnInput) {
  recipe_.paths = {ScratchFile("games.pgn", "1. f3 0-1")};
  EXPECT_THAT(BuildBook(recipe_, log_).ToString(), HasSubstr("no move"));
  EXPECT_FALSE(std::filesystem::exists(recipe_.out));
  recipe_.out = recipe_.paths[0];
  EXPECT_THAT(BuildBook(recipe_, log_).ToString(), HasSubstr("also an input"));
}

TEST(MoveTally, ScalesLargeCountsAndKeepsRareMoves) {
  MoveTally tally;
  const auto add = [&](Move move, int games, Result result) {
    while (games-- > 0) tally.Add(Position::Start(), {&move, 1}, result);
  };
  add({kE2, kE4}, 75'000, Result::kWhiteWins);
  add({kD2, kD4}, 25'000, Result::kWhiteWins);
  add({kC2, kC4}, 1, Result::kDraw);
  EXPECT_THAT(
      Book::FromBytes(tally.ToBook(1))->Moves(Game()),
      ElementsAre(BookMove{{kE2, kE4}, 65535}, BookMove{{kD2, kD4}, 21845},
                  BookMove{{kC2, kC4}, 1}));
}

TEST(MoveTally, AGameVotesOnceInAPosition) {
  MoveTally tally;
  tally.Add(Position::Start(), GameOf("Nf3 Nf6 Ng1 Ng8 Nf3").moves(), {});
  EXPECT_EQ(tally.ToBook(2), "");
}

}  // namespace
}  // namespace basil
