#include <string>
#include <vector>

#include "absl/strings/escaping.h"
#include "datagen/foreign/read_data.h"
#include "engine/io/testing.h"
#include "engine/notation/fen.h"
#include "engine/notation/move_text.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Each ply as "FEN|move|score|half points", and then any error.
std::vector<std::string> Read(DataFormat::Kind kind, absl::string_view bytes,
                              const FaultHandler& on_fault = StopAtDamage) {
  std::vector<std::string> plies;
  const auto on_game = [&](const StoredGame& game, const RecordPlace&) {
    for (const auto& [position, move, score] : game.plies) {
      plies.push_back(absl::StrCat(ToFen(position), "|", ToUci(move), "|",
                                   score.value_or(-1), "|",
                                   HalfPoints(game.result.value())));
    }
    return absl::OkStatus();
  };
  const absl::Status status =
      ReadData({ScratchFile("data", bytes)}, {kind},
               {.on_game = on_game, .on_fault = on_fault});
  if (!status.ok()) plies.emplace_back(status.message());
  return plies;
}

// The bulletformat library's own bytes for this position, with 150 and 1.0:
// 8/8/2k5/8/8/8/4P3/6K1 b - - 0 1
std::string BulletRecord() {
  return absl::HexStringToBytes(
      "0000040000001040850d00000000000000000000000000006aff001206000000");
}

// The start, a draw, and then 1. e4 with a score of 10.
std::string ViriRecord() {
  return absl::HexStringToBytes(
      "ffff00000000ffff1642256100000000888888889ecaade94000010000000100"
      "0c070a0000000000");
}

constexpr char kViriPly[] =
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1|e2e4|10|1";

TEST(ForeignTest, PlainScoresAreInStockfishsUnits) {
  const auto score = [](const char* units) {
    return Read(
        DataFormat::kPlain,
        absl::StrCat("fen 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\nmove e2e4\nscore ",
                     units, "\nply 0\nresult 1\ne\n"))[0];
  };
  EXPECT_THAT(score("208"), testing::EndsWith("|100|2"));
  EXPECT_THAT(score("31995"), testing::EndsWith("|31995|2"));
  EXPECT_THAT(score("32002"), testing::EndsWith("|-1|2"));
}

TEST(Bullet, MakesTheMoverWhite) {
  EXPECT_THAT(Read(DataFormat::kBullet, BulletRecord()),
              ElementsAre("6k1/4p3/8/8/8/2K5/8/8 w - - 0 1|0000|-150|0"));
}

TEST(Bullet, NamesTheOffsetOfDamage) {
  EXPECT_THAT(Read(DataFormat::kBullet, BulletRecord() + ViriRecord()).back(),
              HasSubstr("offset 32: read as bulletformat, the king is not"));
}

TEST(Viri, ReadsWholeGamesAndDropsOneThatIsCutOff) {
  EXPECT_THAT(Read(DataFormat::kViri,
                   ViriRecord() + ViriRecord() + ViriRecord().substr(0, 36)),
              ElementsAre(kViriPly, kViriPly));
}

TEST(Viri, CanReadOnAfterAnIllegalMove) {
  std::string bytes = ViriRecord() + ViriRecord();
  bytes[33] = 9;
  EXPECT_THAT(Read(DataFormat::kViri, bytes),
              ElementsAre(HasSubstr("illegal move at ply 0")));
  EXPECT_THAT(Read(DataFormat::kViri, bytes,
                   [](const DataFault&) { return absl::OkStatus(); }),
              ElementsAre(kViriPly));
}

TEST(Binary, SurvivesEveryFlippedBit) {
  for (const auto& [kind, sound] : {std::pair(DataFormat::kViri, ViriRecord()),
                                    {DataFormat::kBullet, BulletRecord()}}) {
    for (size_t bit = 0; bit < 8 * sound.size(); ++bit) {
      std::string bytes = sound;
      bytes[bit / 8] = static_cast<char>(bytes[bit / 8] ^ 1 << bit % 8);
      EXPECT_LE(Read(kind, bytes).size(), 2);
    }
  }
}

TEST(Plain, TurnsTheMoversLabelsIntoWhites) {
  EXPECT_THAT(
      Read(DataFormat::kPlain,
           "\xEF\xBB\xBFMy data\r\n\r\nFEN 8/8/2k5/8/8/8/4P3/6K1 b - -\r\n"
           "move c6d5\r\nscore -312\r\nply 0\r\nresult -1\r\ne\r\nfen 8/8"),
      ElementsAre("8/8/2k5/8/8/8/4P3/6K1 b - - 0 1|c6d5|150|2",
                  HasSubstr("data:9: ")));
  EXPECT_THAT(Read(DataFormat::kPlain, "fen 8/8/2k5/8/8/8/4P3/6K1 b\ne\n"),
              ElementsAre(HasSubstr("data:2: a position needs")));
}

TEST(Text, TakesEachFormOfLabel) {
  EXPECT_THAT(Read(DataFormat::kText,
                   "Title\n8/8/2k5/8/8/8/4P3/6K1 b - - 0 1 | 150 | 1.0\n"
                   "8/8/2k5/8/8/8/4P3/6K1 w - - [0.5]\n"
                   "8/8/2k5/8/8/8/4P3/6K1 w - - | 1 | 3\n"),
              ElementsAre("8/8/2k5/8/8/8/4P3/6K1 b - - 0 1|0000|150|2",
                          "8/8/2k5/8/8/8/4P3/6K1 w - - 0 1|0000|-1|1",
                          HasSubstr("data:4: the result '3'")));
}

TEST(OwnFormat, SuggestsTheFlagForAnother) {
  EXPECT_THAT(Read(DataFormat::kBasil, BulletRecord()),
              ElementsAre(HasSubstr("needs --format")));
}

}  // namespace
}  // namespace basil
