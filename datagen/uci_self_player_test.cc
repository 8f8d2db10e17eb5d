#include "datagen/uci_self_player.h"

#include "datagen/format/reader.h"
#include "datagen/format/testing.h"
#include "datagen/self_play/generate.h"
#include "engine/arena/uci_client/testing.h"
#include "engine/io/testing.h"
#include "engine/notation/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::Each;
using testing::HasSubstr;

DatagenOptions OptionsFor(absl::string_view settings) {
  DatagenOptions options;
  options.folder = ScratchPath("games");
  options.budget.games = 12;
  options.book = {Position::Start()};
  options.random_plies = 0;
  options.max_opening_score = kStoredMateScore;
  options.engine = UciSelfPlay(FakeEngine(settings), Variant::kStandard,
                               Seconds(0.5), std::cerr)
                       .value();
  return options;
}

TEST(UciSelfPlay, StoresScoresForWhiteAndNamesTheEngine) {
  const DatagenReport report =
      GenerateGames(OptionsFor("name=Fool,Script=f2f3 e7e5 g2g4 d8h4,"
                               "Score=mate 2"))
          .value();
  StoredGame wanted =
      ScoredGame(Position::Start(), "f3 e5 g4 Qh4",
                 {31997, -31997, 31997, -31997}, Result::kBlackWins);
  wanted.ending = data::CHECKMATE;
  EXPECT_EQ(GamesIn(report.path).at(0), wanted);

  data::Header header;
  ASSERT_TRUE(ReadGames({report.path}, {[&](const data::Header& found) {
                          header = found;
                          return absl::OkStatus();
                        }})
                  .ok());
  EXPECT_EQ(header.engine(), "Fool");
  EXPECT_THAT(header.uci_engine(), HasSubstr("fake_engine.sh"));
  EXPECT_THAT(header.outside_sources(), testing::ElementsAre("Fool"));
}

// The script is illegal from the second opening.
TEST(UciSelfPlay, AFaultCostsOneGame) {
  DatagenOptions options = OptionsFor("Script=f2f3 e7e5 g2g4 d8h4");
  options.book.push_back(GameOf("f4 e6").position());
  std::vector<std::string> faults;
  options.on_fault = [&](absl::string_view fault) {
    faults.emplace_back(fault);
  };
  const DatagenReport report = GenerateGames(options).value();
  EXPECT_TRUE(report.finished);
  EXPECT_GT(report.games(), 0);
  EXPECT_GT(faults.size(), 0);
  EXPECT_EQ(report.games() + faults.size(), 12);
  EXPECT_THAT(faults, Each(HasSubstr("illegal move")));
}

TEST(UciSelfPlay, GivesUpOnAnEngineThatAlwaysFails) {
  EXPECT_THAT(
      GenerateGames(OptionsFor("Script=f2f3 crash")).status().ToString(),
      HasSubstr("10 games in a row"));
}

TEST(UciSelfPlay, AHangIsAFault) {
  const std::unique_ptr<SelfPlayer> sides =
      OptionsFor("Script=hang").engine->create();
  ASSERT_TRUE(sides->NewGame().ok());
  EXPECT_TRUE(absl::IsAborted(sides->Assess(Position::Start()).status()));
  EXPECT_TRUE(sides->NewGame().ok());
}

}  // namespace
}  // namespace basil
