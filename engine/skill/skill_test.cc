#include "engine/skill/skill.h"

#include <map>
#include <string>

#include "engine/notation/fen.h"
#include "engine/notation/move_text.h"
#include "engine/skill/habits.h"
#include "eval/models/models.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

constexpr int kTries = 400;

std::map<std::string, int> Choices(const char* fen, int elo,
                                   const char* last_san = nullptr) {
  const auto model = LoadModel("handcrafted").value();
  Game game(ParseFen(fen).value());
  const Move last = last_san ? *ParseSan(game.position(), last_san) : kNoMove;
  if (last) game.Play(last);
  const Skill skill = Skill::OfElo(elo);
  const SearchResult searched =
      Searcher(model, 1).Search(game, skill.Restrict({}));
  Random random(1);
  std::map<std::string, int> counts;
  for (int i = 0; i < kTries; ++i) {
    SearchResult result = searched;
    skill.Choose(game.position(), *model, random, result, last);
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

TEST(HabitsTest, TheRepertoireIsLegalAndStartsWithTheFourMainMoves) {
  Random random(1);
  std::map<std::string, int> first_moves;
  for (int i = 0; i < kTries; ++i) {
    Game game;
    while (const auto move = RepertoireMove(game, random)) game.Play(*move);
    EXPECT_GE(game.moves().size(), 4);
    ++first_moves[ToUci(game.moves().front())];
  }
  EXPECT_EQ(first_moves.size(), 4);
  for (const char* move : {"e2e4", "d2d4", "c2c4", "g1f3"})
    EXPECT_GT(first_moves[move], kTries / 40) << move;
}

TEST(HabitsTest, ABeginnerRecapturesAndKeepsTheKingAtHome) {
  const auto choices =
      Choices("r1bqkbnr/pppp1ppp/2n5/4p3/3PP3/5N2/PPP2PPP/RNBQKB1R b KQkq",
              Skill::kLeastElo, "exd4");
  EXPECT_GT(choices.at("f3d4"), kTries / 2);
  EXPECT_FALSE(choices.contains("e1e2") || choices.contains("e1d2"));
}

}  // namespace
}  // namespace basil
