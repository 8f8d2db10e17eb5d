#include <string>

#include "engine/board/movegen.h"
#include "engine/io/testing.h"
#include "engine/notation/epd.h"
#include "engine/notation/fen.h"
#include "engine/notation/move_text.h"
#include "engine/notation/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string Cleaned(const char* fen, Variant variant = Variant::kChess960) {
  const absl::StatusOr<Position> position = ParseFen(fen, variant);
  return position.ok() ? ToFen(*position)
                       : std::string(position.status().message());
}

TEST(NotationTest, EverythingWrittenIsReadBack) {
  for (const Position& position : RandomPositions(1500)) {
    ASSERT_EQ(Fen(ToFen(position)), position);
    ASSERT_EQ(Fen(ToFen(position, FenStyle::kShredder)), position);
    for (const Move move : LegalMoves(position)) {
      ASSERT_EQ(ParseSan(position, ToSan(position, move)).value(), move);
      ASSERT_EQ(ParseUciMove(position, ToUci(move, Variant::kChess960)).value(),
                move);
    }
  }
}

TEST(FenTest, FillsGapsAndDropsTheImpossible) {
  EXPECT_EQ(Cleaned(" 4k3/8/8/8/8/8/8/4K2R  W"),
            "4k3/8/8/8/8/8/8/4K2R w - - 0 1");
  EXPECT_EQ(Cleaned("4k3/8/8/8/8/8/8/4K2R w KQkq e6 3 0"),
            "4k3/8/8/8/8/8/8/4K2R w K - 3 1");
  EXPECT_EQ(Cleaned("4k3/8/8/8/8/8/8/4K1R1 w K -", Variant::kStandard),
            "4k3/8/8/8/8/8/8/4K1R1 w - - 0 1");
}

TEST(FenTest, XFenNamesAnInnerRook) {
  EXPECT_EQ(Cleaned("4k3/8/8/8/8/8/8/R3K1RR w GA -"),
            "4k3/8/8/8/8/8/8/R3K1RR w GQ - 0 1");
}

TEST(FenTest, ErrorsNameTheCause) {
  EXPECT_THAT(Cleaned("startpos"), HasSubstr("eight ranks"));
  EXPECT_THAT(Cleaned("4k3/8/8/8/8/8/7/4K3 w"), HasSubstr("rank 2 has 7"));
  EXPECT_THAT(Cleaned("4k3/8/8/8/8/8/7x/4K3 w"),
              HasSubstr("'x' is not a piece"));
  EXPECT_THAT(Cleaned("4k3/8/8/8/8/8/8/4K3"), HasSubstr("side to move"));
  EXPECT_THAT(Cleaned("4k3/8/8/8/8/8/8/4K3 w - z9"), HasSubstr("'z9'"));
  EXPECT_THAT(Cleaned("4k3/8/8/8/8/8/8/8 w"), HasSubstr("White has no king"));
  EXPECT_THAT(Cleaned("4k2P/8/8/8/8/8/8/4K3 w"), HasSubstr("last rank"));
  EXPECT_THAT(Cleaned("4k3/8/8/8/8/8/4R3/4K3 w"),
              HasSubstr("Black is in check"));
}

TEST(SanTest, WritesTheShortestClearForm) {
  const Position position =
      Fen("8/1P6/7k/8/Q2Q4/8/8/Q3K2R b K").After({kH6, kG6});
  const auto san = [&](const char* uci) {
    return ToSan(position, ParseUciMove(position, uci).value());
  };
  EXPECT_EQ(san("a4d1"), "Qa4d1");
  EXPECT_EQ(san("a1a2"), "Q1a2");
  EXPECT_EQ(san("d4c4"), "Qdc4");
  EXPECT_EQ(san("e1g1"), "O-O");
  EXPECT_EQ(san("b7b8n"), "b8=N");
  EXPECT_EQ(san("h1g1"), "Rg1+");
}

TEST(SanTest, ReadsWhatPeopleType) {
  const Position position = Fen("4k3/P7/8/3pP3/8/2n5/1P1B4/4K1NR w K d6");
  const auto uci = [&](const char* text) {
    const absl::StatusOr<Move> move = ParseSan(position, text);
    return move.ok() ? ToUci(*move) : "refused";
  };
  for (const char* text : {"Nf3", "nf3", "NF3", "Ng1-f3", "g1f3", "Nf3!?"}) {
    EXPECT_EQ(uci(text), "g1f3") << text;
  }
  EXPECT_EQ(uci("bxc3"), "b2c3");
  EXPECT_EQ(uci("Bxc3"), "d2c3");
  EXPECT_EQ(uci("be3"), "d2e3");
  EXPECT_EQ(uci("exd6e.p."), "e5d6");
  EXPECT_EQ(uci("a8Q+"), "a7a8q");
  for (const char* text : {"", "a8", "0-0", "c3", "Q", "NQ", "Nf9"}) {
    EXPECT_EQ(uci(text), "refused") << text;
  }
}

TEST(EpdTest, ReadsUntidyOperations) {
  const Epd epd =
      ParseEpd("4k3/8/8/8/8/8/8/4K2R w K - 2 9 BM Rh8+, O-O id \"a; b\" ;D1 15")
          .value();
  EXPECT_EQ(epd.position.fullmove_number(), 9);
  EXPECT_THAT(epd.Find("bm")->operands, ElementsAre("Rh8+", "O-O"));
  EXPECT_THAT(epd.Find("id")->operands, ElementsAre("a; b"));
  EXPECT_THAT(epd.Find("d1")->operands, ElementsAre("15"));
}

TEST(EpdTest, SkipsTitlesButNamesABadLine) {
  const std::string good = "My book\r\n\r\n4k3/8/8/8/8/8/8/4K2R w K -\r\n";
  EXPECT_EQ(ReadPositions(ScratchFile("good.epd", good)).value().size(), 1);
  EXPECT_THAT(
      ReadPositions(ScratchFile("bad.epd", good + "oops")).status().ToString(),
      HasSubstr("bad.epd:4: bad FEN"));
}

}  // namespace
}  // namespace basil
