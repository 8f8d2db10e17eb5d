// Habits and openings, of games whose verdicts are made up here.

#include "tools/review/tally.h"

#include <string>
#include <vector>

#include "engine/notation/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

struct Slip {
  size_t ply;
  Cause cause = Cause::kUnexplained;
  double loss = 10;
};

// White is the player.
void AddGame(Tally& tally, absl::string_view moves,
             const std::vector<Slip>& slips = {},
             const std::vector<PgnTag>& tags = {}) {
  GameReview review = {
      .game = {}, .number = tally.games + 1, .judged = {true, false}};
  review.game.tags = tags;
  const Game game = GameOf(moves);
  for (const Move move : game.moves())
    review.game.main_line.moves.push_back({move});
  review.moves = UnjudgedMoves(review.game);
  for (const Slip& slip : slips) {
    review.moves[slip.ply].loss = slip.loss;
    review.moves[slip.ply].mistake = {
        Severity::kMistake, {slip.cause, "Why."}, {}, {}};
  }
  tally.Add(review);
}

constexpr const char* kItalian = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 O-O";

TEST(Habits, TheThreeCostliestThatRecur) {
  Tally tally;
  for (int game = 1; game <= 4; ++game) {
    AddGame(tally, kItalian,
            {{0, Cause::kTrade, 6},
             {2, Cause::kEnPrise, 10.0 * game},
             {4, Cause::kKingSafety, 5},
             {6, Cause::kTrade, 6},
             {8, Cause::kThreatIgnored, 15},
             {10, Cause::kUnexplained, 50}});
  }
  EXPECT_THAT(tally.habits.Costliest(), IsEmpty());
  EXPECT_THAT(TallyTable(tally), HasSubstr("too few"));

  // One disaster is no habit.
  AddGame(tally, kItalian,
          {{0, Cause::kMateAllowed, 90}, {2, Cause::kMateAllowed, 90}});
  const std::vector<Habit> habits = tally.habits.Costliest();
  ASSERT_THAT(habits, ElementsAre(Field(&Habit::cause, Cause::kEnPrise),
                                  Field(&Habit::cause, Cause::kThreatIgnored),
                                  Field(&Habit::cause, Cause::kTrade)));
  EXPECT_NEAR(habits[0].points, 1.0, 1e-9);
  EXPECT_THAT(habits[0].examples, ElementsAre(Field(&Habit::Example::game, 4),
                                              Field(&Habit::Example::game, 3),
                                              Field(&Habit::Example::game, 2)));
  EXPECT_EQ(habits[2].count, 8);
  EXPECT_EQ(habits[2].games, 4);
  EXPECT_THAT(TallyTable(tally),
              HasSubstr("1. Leaving pieces en prise: 4 times in 4 games, "
                        "costing 1.0 points"));
  EXPECT_THAT(TallyTable(tally), Not(HasSubstr("too few")));
}

TEST(Openings, AreGroupedByMovesWhateverTheirTags) {
  Tally tally;
  AddGame(tally, kItalian, {{6}}, {{"Opening", "Italian Game: Giuoco Piano"}});
  AddGame(tally, kItalian, {{6}, {8}},
          {{"ECO", "C54"},
           {"ECOUrl",
            "https://www.chess.com/openings/Italian-Game-Classical-4.c3"}});
  AddGame(tally, kItalian, {{8}}, {{"ECO", "C54"}});
  AddGame(tally, kItalian);
  AddGame(tally, "e4 e5 Nc3", {{2}}, {{"ECO", "C25"}});
  AddGame(tally, "e4 e5 f4", {{2}}, {{"ECO", "C30"}});
  AddGame(tally, "e4 c5", {}, {{"ECO", "B20"}});
  const std::vector<OpeningGroup> groups = tally.openings.Groups();
  ASSERT_EQ(groups.size(), 3);
  EXPECT_EQ(groups[0].Title(), "Italian Game (1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5)");
  EXPECT_THAT(groups[0].games, ElementsAre(1, 2, 3, 4));
  EXPECT_EQ(groups[0].trouble, "Goes wrong with 4. c3 in 2 of 4 games.");
  EXPECT_EQ(groups[1].Title(), "1. e4 e5");
  EXPECT_EQ(groups[1].trouble, "");
  EXPECT_EQ(groups[2].Title(), "B20 (1. e4 c5)");
}

TEST(Openings, DifferentSlipsGiveTheirTypicalMove) {
  Tally tally;
  for (const size_t ply : {2, 10, 6}) AddGame(tally, kItalian, {{ply}});
  EXPECT_EQ(tally.openings.Groups().at(0).trouble,
            "Goes wrong in 3 of 3 games, typically at move 4.");
}

TEST(Openings, AnAddressGivesTheNameWithoutItsVariation) {
  const auto name = [](const std::string& page) {
    GameReview review;
    review.game.SetTag("ECOUrl", "https://www.chess.com/openings/" + page);
    return review.Opening();
  };
  EXPECT_EQ(name("Sicilian-Defense-Open-2...Nc6"), "Sicilian Defense");
  EXPECT_EQ(name("Queens-Gambit-Declined-Exchange-Variation"),
            "Queens Gambit Declined");
  EXPECT_EQ(name("Giuoco-Piano...4.c3"), "Giuoco Piano");
  EXPECT_EQ(name("Undefined"), "");
}

}  // namespace
}  // namespace basil
