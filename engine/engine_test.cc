#include "engine/engine.h"

#include <string>
#include <vector>

#include "engine/notation/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(EngineTest, ASkillLevelPlaysAtItsRating) {
  Engine engine;
  const auto nodes = [&](const char* level) {
    EXPECT_TRUE(engine.SetOption("Skill Level", level).ok());
    return engine.Go({.nodes = 100'000}).nodes;
  };
  EXPECT_LT(nodes("0"), 20'000);
  EXPECT_GE(nodes("20"), 100'000);
}

TEST(EngineTest, SearchesItsPositionWithItsOptions) {
  std::vector<std::string> messages;
  Engine engine([&](absl::string_view text) { messages.emplace_back(text); });
  ASSERT_TRUE(engine.SetOption("evaluator", "pesto").ok());
  ASSERT_TRUE(engine.SetOption("MultiPV", "2").ok());
  EXPECT_FALSE(engine.SetOption("MultiPV", "0").ok());
  engine.SetPosition(GameOf("f3 e5 g4"));
  const SearchResult result = engine.Go({.depth = 3});
  EXPECT_EQ(result.best_move, MoveIn(engine.game().position(), "Qh4"));
  EXPECT_EQ(result.lines.size(), 2);
  EXPECT_THAT(messages, ElementsAre(HasSubstr("evaluating with pesto")));
}

TEST(EngineTest, StopEndsOnlyTheSearchUnderWay) {
  Engine engine;
  const auto stop_at_depth_three = [&](const SearchResult& so_far) {
    if (so_far.depth == 3) engine.Stop();
  };
  EXPECT_LE(engine.Go({}, stop_at_depth_three).depth, 4);
  EXPECT_EQ(engine.Go({.depth = 8}).depth, 8);
}

}  // namespace
}  // namespace basil
