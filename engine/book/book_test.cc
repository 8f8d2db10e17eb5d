#include "engine/book/book.h"

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "engine/io/testing.h"
#include "engine/notation/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr Move kE4Move(kE2, kE4);
constexpr Move kD4Move(kD2, kD4);

// A book of one position, between two others.
Book BookFor(const Game& game, const std::vector<BookMove>& moves) {
  const uint64_t key = PolyglotKey(game);
  const uint16_t stray = PolyglotMove({kA2, kA3});
  std::string bytes = PolyglotEntry{key - 1, stray, 9}.ToBytes();
  for (const auto [move, weight] : moves) {
    bytes +=
        PolyglotEntry{key, PolyglotMove(move), static_cast<uint16_t>(weight)}
            .ToBytes();
  }
  return *Book::FromBytes(bytes + PolyglotEntry{key + 1, stray, 9}.ToBytes());
}

// The keys are python-chess's.
TEST(Polyglot, Keys) {
  EXPECT_EQ(PolyglotKey(Game()), 0x463b96181691fc9c);
  EXPECT_EQ(PolyglotKey(GameOf("d4 Nf6")), 0xd8e08d47aaa29048);
  const Game en_passant = GameOf("e4 e6 e5 d5");
  EXPECT_EQ(PolyglotKey(en_passant), 0x0cc1835b41412927);
  EXPECT_EQ(PolyglotKey(Game(en_passant.position())), 0x0cc1835b41412927);
  const Game pinned = GameOf("c5", Fen("4k3/2p5/8/KP5r/8/8/8/8 b"));
  EXPECT_EQ(PolyglotKey(pinned), 0x35166a62c9d2edc7);
  EXPECT_EQ(PolyglotKey(GameOf("Nf3 Nf6 Rg1 Nc6 Nc3 Rb8")), 0x14eef6a0f0ebc884);
  EXPECT_EQ(PolyglotKey(Game(Fen("1r2k1r1/8/8/8/8/8/8/1R2K1R1 w Gb -"))),
            0x58b6cf071e854bb4);
}

// In octal, a move reads: promotion, from rank and file, to rank and file.
TEST(Polyglot, MovesAndEntries) {
  EXPECT_EQ(PolyglotMove({kE1, kH1, Move::kCastling}), 00407);
  EXPECT_EQ(PolyglotMove(Move::Promotion(kB7, kA8, kRook)), 036170);
  EXPECT_EQ((PolyglotEntry{0x4142434445464748, 0x494a, 0x4b4c}.ToBytes()),
            "ABCDEFGHIJKL" + std::string(4, '\0'));
}

TEST(Book, ListsLegalMovesOnceAndHeaviestFirst) {
  const Book book = BookFor(
      Game(), {{kE4Move, 3}, {{kE2, kE5}, 9}, {kD4Move, 2}, {kD4Move, 2}});
  EXPECT_THAT(book.Moves(Game()),
              ElementsAre(BookMove{kD4Move, 4}, BookMove{kE4Move, 3}));
  EXPECT_THAT(book.Moves(GameOf("h3 h6")), ElementsAre());
}

TEST(Book, ReadsBothSpellingsOfCastling) {
  const Game game(Fen("4k3/8/8/8/8/8/8/R3K2R w KQ -"));
  EXPECT_THAT(BookFor(game, {{{kE1, kH1}, 2}, {{kE1, kC1}, 1}}).Moves(game),
              ElementsAre(BookMove{{kE1, kH1, Move::kCastling}, 2},
                          BookMove{{kE1, kA1, Move::kCastling}, 1}));
}

TEST(Book, ChoosesByWeight) {
  const Book book =
      BookFor(Game(), {{kD4Move, 1}, {kE4Move, 3}, {{kF2, kF3}, 0}});
  Random random(1);
  std::vector<Move> chosen(4000);
  for (Move& move : chosen) {
    move = book.Choose(Game(), BookChoice::kWeighted, random).value();
    ASSERT_EQ(book.Choose(Game(), BookChoice::kBest, random), kE4Move);
  }
  EXPECT_NEAR(std::ranges::count(chosen, kE4Move), 3000, 100);
  EXPECT_EQ(std::ranges::count(chosen, Move(kF2, kF3)), 0);
}

TEST(Book, OffersNoWeightlessMoveAndNoCircle) {
  Random random(1);
  EXPECT_FALSE(BookFor(Game(), {{kE4Move, 0}})
                   .Choose(Game(), BookChoice::kBest, random));
  EXPECT_FALSE(
      BookFor(Game(), {{kE4Move, 1}})
          .Choose(GameOf("Nf3 Nf6 Ng1 Ng8"), BookChoice::kBest, random));
}

TEST(Book, RefusalsNameTheFileAndTheCause) {
  const auto refusal = [](const std::string& bytes) {
    return Book::Load(ScratchFile("x.bin", bytes)).status().ToString();
  };
  EXPECT_THAT(refusal(""), HasSubstr("x.bin: not a Polyglot book"));
  EXPECT_THAT(refusal("1. e4 e5 *"), HasSubstr("multiple of 16"));
  EXPECT_THAT(refusal(std::string(16, 'b') + std::string(16, 'a')),
              HasSubstr("entry 2 is out of order"));
  const std::string huge = ScratchFile("huge.bin", "");
  std::filesystem::resize_file(huge, Book::kMaxBytes + 16);
  EXPECT_THAT(Book::Load(huge).status().ToString(), HasSubstr("limit"));
}

}  // namespace
}  // namespace basil
