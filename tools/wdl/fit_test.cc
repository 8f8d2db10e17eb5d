#include "tools/wdl/fit.h"

#include <cmath>

#include "engine/base/random.h"
#include "engine/pgn/reader.h"
#include "gtest/gtest.h"
#include "tools/wdl/match_games.h"

namespace basil {
namespace {

double TrueEvenScore(int material) { return 260 - 1.5 * material; }
double TrueSpread(int material) { return 40 + material; }

// A game is won or lost if luck carries the score past the even score.
OutcomeCounts SimulatedGames(uint64_t seed) {
  Random random(seed);
  OutcomeCounts counts;
  for (int i = 0; i < 60'000; ++i) {
    const int score = 20 * (random.Below(61) - 30);
    const int material = kMostMaterial - 18 * random.Below(5);
    const double unit = random.Unit();
    const double form =
        score + TrueSpread(material) * std::log(unit / (1 - unit));
    counts.Add(score, material,
               std::abs(form) < TrueEvenScore(material) ? Result::kDraw
               : form > 0                               ? Result::kWhiteWins
                                                        : Result::kBlackWins);
  }
  return counts;
}

TEST(FitTest, RecoversTheLawOfSimulatedGames) {
  const WdlModel model = FitWdlModel(SimulatedGames(1));
  for (int material = kLeastMaterial; material <= kMostMaterial; ++material) {
    EXPECT_NEAR(model.EvenScore(material), TrueEvenScore(material), 6);
    EXPECT_NEAR(model.Spread(material), TrueSpread(material), 6);
  }
  const Calibration calibration = Calibration::Of(model, SimulatedGames(2));
  EXPECT_EQ(calibration.wins.size(), 10);
  for (const auto& tenths :
       {calibration.wins, calibration.draws, calibration.points}) {
    for (const Tenth& tenth : tenths) {
      EXPECT_NEAR(tenth.predicted, tenth.observed, 0.03);
    }
  }
}

TEST(FitTest, CalibrationExposesAWrongModel) {
  const WdlModel timid = {{std::log(500.0)}, {std::log(80.0)}};
  const Tenth even = Calibration::Of(timid, SimulatedGames(1)).wins[5];
  EXPECT_GT(even.observed, even.predicted + 0.3);
}

TEST(MatchGamesTest, CountsOnePlayersScoresInTheEvaluatorsOwnUnits) {
  const auto counted = [](const std::string& tags) {
    PgnReader reader(LineReader::FromText(
        "[White \"Stockfish\"]\n[Black \"basil 1.0\"]\n" + tags +
            "\n1. e4 {+0.30/9 1s} e5 {+1.00/9 1s} 2. Nf3 {-0.90/9 1s} 0-1\n",
        "match.pgn"));
    OutcomeCounts counts;
    // It shows a score of 200 as +1.00.
    CountMatchGame(**reader.Next(), "Basil", {{std::log(200.0)}, {}}, counts);
    return counts;
  };
  const OutcomeCounts counts = counted("");
  EXPECT_EQ(counts.positions(), 1);
  EXPECT_EQ(counts.cells().at({200, kMostMaterial}).wins, 1);
  EXPECT_EQ(counted("[Termination \"time forfeit\"]\n").positions(), 0);
}

}  // namespace
}  // namespace basil
