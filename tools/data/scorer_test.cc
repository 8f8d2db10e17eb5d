#include "tools/data/scorer.h"

#include <set>
#include <vector>

#include "absl/strings/str_cat.h"
#include "datagen/format/testing.h"
#include "engine/notation/testing.h"
#include "eval/models/models.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::ElementsAre;

constexpr int kOldScore = 1000;

// The sets of plies that get a score, in games that differ in castling rights.
std::set<std::vector<int>> ScoredPlies(absl::string_view moves, int every) {
  const ScoreSources sources = {
      .model = *LoadModel("pesto"), .nodes = 200, .every = every};
  Scorer scorer(sources);
  std::set<std::vector<int>> ways;
  for (const char* rights : {"KQkq", "KQk", "KQq", "Kkq", "Qkq", "KQ", "Kk",
                             "Kq", "Qk", "Qq", "kq", "K", "Q", "k", "q", "-"}) {
    const Position start = Fen(absl::StrCat(
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w ", rights, " -"));
    StoredGame game = ScoredGame(start, moves, {kOldScore}, Result::kDraw);
    EXPECT_TRUE(scorer.Rescore(game).ok());
    EXPECT_LT(game.plies[0].white_score, kOldScore);
    std::vector<int> scored;
    for (int ply = 0; ply < std::ssize(game.plies); ++ply) {
      if (game.plies[ply].white_score) scored.push_back(ply);
    }
    ways.insert(scored);
  }
  return ways;
}

TEST(ScorerTest, GamesStartTheirCountOfPliesAnywhere) {
  EXPECT_THAT(
      ScoredPlies("g1f3 g8f6 g2g3 g7g6 f1g2 f8g7", 3),
      ElementsAre(ElementsAre(0, 3), ElementsAre(1, 4), ElementsAre(2, 5)));
}

TEST(ScorerTest, OnlyQuietPositionsAreSampled) {
  // White overlooks that the queen hangs, and takes her a move later.
  const absl::string_view moves = "g1f3 e7e6 a2a3 d8h4 b2b3 h7h6 f3h4";
  EXPECT_THAT(ScoredPlies(moves, 2),
              ElementsAre(ElementsAre(0, 2), ElementsAre(1, 3, 5)));
  EXPECT_THAT(ScoredPlies(moves, 1),
              ElementsAre(ElementsAre(0, 1, 2, 3, 4, 5, 6)));
}

}  // namespace
}  // namespace basil
