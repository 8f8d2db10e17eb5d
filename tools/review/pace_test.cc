#include "tools/review/pace.h"

#include <string>

#include "engine/pgn/reader.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

// A letter for each of Black's moves: time trouble, haste, unhurried or
// unknown.
std::string BlacksPaces(const std::string& name,
                        const char* control = nullptr) {
  PgnGame game =
      PgnReader::Open("testdata/cases/clock-" + name + ".pgn")->Next()->value();
  if (control) game.SetTag("TimeControl", control);
  std::string letters;
  for (size_t ply = 0; const std::optional<Pace> pace : PacesOf(game)) {
    if (ply++ % 2) letters += pace ? "THU"[static_cast<int>(*pace)] : '-';
  }
  return letters;
}

// Black spends 40, 90, 10, 8 and 15 seconds, and haste is under 45.
TEST(PaceTest, AControlMeansTheSameInSecondsMinutesAndWords) {
  EXPECT_EQ(BlacksPaces("in-seconds"), "-HUHHH");
  EXPECT_EQ(BlacksPaces("in-minutes"), "-HUHHH");
  for (const char* control :
       {"40/5400+30:1800+30", "90 min + 30 sec", "G/90;+30", "90'+30''",
        "40 moves in 90 minutes, then 30 minutes, with 30 seconds a move"}) {
    EXPECT_EQ(BlacksPaces("in-seconds", control), "-HUHHH") << control;
  }
}

TEST(PaceTest, AClockMayShowOnlyHoursAndMinutes) {
  EXPECT_EQ(BlacksPaces("without-seconds"), "-UUUUU");
  EXPECT_EQ(BlacksPaces("without-seconds", "90+30"), "-UUUUU");
}

TEST(PaceTest, ABerserkPlayerHasNoIncrement) {
  EXPECT_EQ(BlacksPaces("berserk"), "-HHHHH");
}

TEST(PaceTest, DailyGamesGetNoVerdict) {
  EXPECT_EQ(BlacksPaces("daily"), "------");
  EXPECT_EQ(BlacksPaces("daily", "3 days per move"), "------");
}

}  // namespace
}  // namespace basil
