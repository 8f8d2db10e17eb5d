#include "engine/skill/skill.h"

#include <map>
#include <string>

#include "engine/notation/fen.h"
#include "engine/notation/move_text.h"
#include "eval/models/models.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

constexpr int kTries = 400;

std::map<std::string, int> Choices(const char* fen, int elo) {
  const auto model = LoadModel("handcrafted").value();
  const Game game(ParseFen(fen).value());
  const Skill skill = Skill::OfElo(elo);
  const SearchResult searched =
      Searcher(model, 1).Search(game, skill.Restrict({}));
  Random random(1);
  std::map<std::string, int> counts;
  for (int i = 0; i < kTries; ++i) {
    SearchResult result = searched;
    skill.Choose(game.position(), *model, random, result);
    EXPECT_EQ(result.best_move, result.lines.front().moves.front());
    ++counts[ToUci(result.best_move)];
  }
  return counts;
}

TEST(SkillTest, EveryFacultyImprovesWithElo) {
  for (int elo = Skill::kLeastElo; elo < Skill::kMostElo; elo += 50) {
    const Skill weaker = Skill::OfElo(elo);
    const Skill stronger = Skill::OfElo(elo + 50);
    EXPECT_LT(weaker.nodes, stronger.nodes);
    EXPECT_GT(weaker.noise, stronger.noise);
    EXPECT_GT(weaker.oversight, stronger.oversight);
  }
}

TEST(SkillTest, ABeginnerGrabsADefendedPawnAndAMasterNever) {
  constexpr const char* kFen = "6k1/5ppp/2p5/3p4/8/8/r4PPP/3Q2K1 w";
  EXPECT_GT(Choices(kFen, Skill::kLeastElo)["d1d5"], 0);
  EXPECT_EQ(Choices(kFen, Skill::kMostElo)["d1d5"], 0);
}

TEST(SkillTest, ABeginnerStillTakesAQueenAndMatesInOne) {
  EXPECT_GT(
      Choices("1r4k1/5ppp/8/3q4/4P3/8/5PPP/R5K1 w", Skill::kLeastElo)["e4d5"],
      0.95 * kTries);
  EXPECT_EQ(Choices("6k1/5ppp/8/8/8/8/5PPP/R5K1 w", Skill::kLeastElo)["a1a8"],
            kTries);
}

}  // namespace
}  // namespace basil
