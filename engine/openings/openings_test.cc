#include "engine/openings/openings.h"

#include <string>
#include <vector>

#include "engine/book/polyglot.h"
#include "engine/io/testing.h"
#include "engine/notation/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

absl::StatusOr<std::vector<Position>> OpeningsIn(
    absl::string_view bytes, std::optional<int> max_plies = {}) {
  std::vector<Position> openings;
  const absl::Status status =
      ForEachOpening(ScratchFile("openings", bytes), {.max_plies = max_plies},
                     CollectInto(openings));
  if (!status.ok()) return status;
  return openings;
}

Position After(absl::string_view moves) { return GameOf(moves).position(); }

TEST(OpeningsTest, AFenMayHaveMovesAfterIt) {
  const std::string start =
      "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
  const std::string text = "1. My openings\n" + start +
                           " 0 1 moves e2e4 c7c5\n" + start +
                           " moves 1. d4 Nf6 2.c4\n" + start;
  EXPECT_THAT(*OpeningsIn(text),
              ElementsAre(After("e4 c5"), After("d4 Nf6 c4"), After("")));
  EXPECT_THAT(*OpeningsIn(text, 1),
              ElementsAre(After("e4"), After("d4"), After("")));
  EXPECT_THAT(OpeningsIn(start + " moves e5").status().message(),
              HasSubstr("openings:1: illegal move 'e5'"));
}

TEST(OpeningsTest, EachGamesMainLineIsAnOpening) {
  const std::string text =
      "Club book\n\n1. e4 (1. f4) c5 *\n\n[Event \"?\"]\n\n1. d4 *\n";
  EXPECT_THAT(*OpeningsIn(text), ElementsAre(After("e4 c5"), After("d4")));
  EXPECT_THAT(*OpeningsIn(text, 1), ElementsAre(After("e4"), After("d4")));
  EXPECT_THAT(OpeningsIn("1. e5 *").status().message(),
              HasSubstr(":1: game 1: illegal move"));
}

TEST(OpeningsTest, EachWeightedLineOfABookIsAnOpening) {
  std::vector<std::string> entries;
  const auto add = [&](const char* line, const char* move, uint16_t weight) {
    const Game game = GameOf(line);
    entries.push_back(PolyglotEntry{
        PolyglotKey(game), PolyglotMove(MoveIn(game.position(), move)), weight}
                          .ToBytes());
  };
  add("", "e4", 5);
  add("", "d4", 1);
  add("", "g4", 0);
  add("e4", "c5", 1);
  std::ranges::sort(entries);
  std::string book;
  for (const std::string& entry : entries) book += entry;
  EXPECT_THAT(*OpeningsIn(book),
              UnorderedElementsAre(After("e4 c5"), After("d4")));
  EXPECT_THAT(*OpeningsIn(book, 1),
              UnorderedElementsAre(After("e4"), After("d4")));
}

}  // namespace
}  // namespace basil
