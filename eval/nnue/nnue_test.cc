#include "eval/nnue/nnue.h"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "engine/board/movegen.h"
#include "engine/io/file.h"
#include "engine/io/sealed_message.h"
#include "engine/notation/fen.h"
#include "engine/notation/testing.h"
#include "eval/endgame/known_endings.h"
#include "eval/nnue/builtin_network.h"
#include "eval/nnue/network_file.h"
#include "eval/nnue/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::HasSubstr;

void CompareWithTheReference(const Architecture& shape, int move_count) {
  Network network = RandomNetwork(shape);
  // Keeps a wide network's scores from all being beyond a known win.
  network.centipawn_scale = 400 * 32 / shape.width;
  const NnueModel model(network);
  const std::unique_ptr<Evaluator> evaluator = model.NewEvaluator();
  Random random(1);
  for (int moves = 0; moves < move_count;) {
    evaluator->Reset();
    std::vector line = {
        *Position::FromSetup(Chess960Setup(random.Below(kChess960Count)))};
    for (MoveList legal;
         line.size() < 150 && !(legal = LegalMoves(line.back())).empty();) {
      line.push_back(line.back());
      line.back().Play(legal[random.Below(legal.size())]);
      evaluator->Push();
      ++moves;
      for (; line.size() > 1 && random.Below(4) == 0; line.pop_back())
        evaluator->Pop();
      if (random.Below(3) > 0 || KnownEndingScore(line.back())) continue;
      ASSERT_EQ(
          evaluator->Evaluate(line.back()),
          std::clamp(ReferenceScore(model.network(), line.back().ToSetup()),
                     1 - kKnownWin, kKnownWin - 1))
          << ToFen(line.back());
    }
  }
}

TEST(NnueTest, IncrementalEqualsTheReferenceOverAMillionMoves) {
  CompareWithTheReference(SmallArchitecture(), 1'000'000);
}

TEST(NnueTest, RelationsAndHiddenLayersEqualTheReference) {
  Architecture shape = RichArchitecture();
  CompareWithTheReference(shape, 100'000);
  shape.width = 288;
  shape.hidden_inputs = HiddenInputs::kRelations;
  shape.hidden_widths = {48};
  CompareWithTheReference(shape, 10'000);
  shape.hidden_inputs = HiddenInputs::kNeurons;
  CompareWithTheReference(shape, 10'000);
}

TEST(NnueTest, PatternsEqualTheReference) {
  Architecture shape = PatternArchitecture();
  CompareWithTheReference(shape, 100'000);
  shape.width = 288;
  shape.pawn_pairs = false;
  CompareWithTheReference(shape, 10'000);
  CompareWithTheReference({.width = 64, .pawn_pairs = true}, 10'000);
}

TEST(NnueTest, AnyPositionMayFollowAnyOther) {
  const NnueModel model(RandomNetwork(PatternArchitecture()));
  const std::unique_ptr<Evaluator> evaluator = model.NewEvaluator();
  std::vector<Position> positions = RandomPositions(2000);
  positions.push_back(Fen("7k/ppp5/PPP5/pppp4/PPPP4/pppp1ppp/PPPP1PPP/K7 w"));
  Random(1).Shuffle(positions);
  for (const Position& position : positions) {
    if (KnownEndingScore(position)) continue;
    ASSERT_EQ(evaluator->Evaluate(position),
              ReferenceScore(model.network(), position.ToSetup()));
  }
}

TEST(NnueTest, EachPatternHasARowOfItsOwn) {
  const View view = Architecture().ViewOf(kBlack, kG8);
  std::vector<PlacedPiece> men;
  for (int piece = 0; piece < MakePiece(kWhite, kKing); ++piece) {
    for (const Square square : Squares(kAllSquares))
      men.push_back({static_cast<Piece>(piece), square});
  }
  const auto is_pawn = [](PlacedPiece man) {
    return TypeOf(man.piece) == kPawn && RankOf(man.square) % 7 != 0;
  };
  std::set<int> pairs, threats;
  for (const PlacedPiece man : men) {
    for (int attacker = 0; attacker < kPieceCount; ++attacker)
      threats.insert(view.Threat(static_cast<Piece>(attacker), man));
    for (const PlacedPiece other : men) {
      if (is_pawn(man) && is_pawn(other) && man.square != other.square &&
          FileDistance(man.square, other.square) <= 1)
        pairs.insert(view.PawnPair(man, other));
    }
  }
  // Four colourings of 15 pairs of squares on a file, and 36 on two.
  EXPECT_EQ(pairs.size(), 4 * (8 * 15 + 7 * 36));
  EXPECT_TRUE(*pairs.begin() >= 0 && *pairs.rbegin() < kPawnPairInputs);
  EXPECT_EQ(threats.size(), kThreatInputs);
  EXPECT_EQ(*threats.rbegin(), kThreatInputs - 1);
}

TEST(NnueTest, MirroringTheFilesOrTheColoursChangesNothing) {
  const Network network = RandomNetwork(PatternArchitecture());
  for (const Position& position : RandomPositions(300)) {
    const auto setup = position.ToSetup();
    auto mirrored = setup;
    for (const Square square : Squares(kAllSquares)) {
      mirrored.board[FlipFile(square)] = setup.board[square];
    }
    ASSERT_EQ(ReferenceScore(network, mirrored),
              ReferenceScore(network, setup));
    ASSERT_EQ(ReferenceScore(network, FlipColors(setup)),
              ReferenceScore(network, setup));
  }
}

TEST(NnueTest, ExplainsWhatEachPieceIsWorth) {
  // One neuron that only an own queen on d1 switches on, worth a real 1.
  Network network({.width = 32, .output_buckets = 1, .mirrored = false});
  network.input_weights[size_t{64 * kQueen + kD1} * 32] = 255;
  network.output_weights[0] = 64;
  const Explanation explanation =
      NnueModel(network).Explain(Fen("4k3/p7/8/8/8/8/8/3QK3 w"));
  EXPECT_EQ(explanation.white_score, 400);
  EXPECT_THAT(explanation.notes, testing::Contains(HasSubstr("Q 400")));
}

TEST(NnueTest, ExplainsWhatThePatternsAreWorth) {
  // One neuron that only a pawn on a7 under a rook's attack switches on.
  Network network({.width = 32,
                   .output_buckets = 1,
                   .mirrored = false,
                   .pawn_pairs = true,
                   .threats = true});
  const int threat =
      network.architecture.ViewOf(kWhite, kE1)
          .Threat(MakePiece(kWhite, kRook), {MakePiece(kBlack, kPawn), kA7});
  network.pattern_weights[size_t{32} * (kPawnPairInputs + threat)] = 85;
  network.output_weights[0] = 64;
  EXPECT_THAT(NnueModel(network).Explain(Fen("4k3/pp6/8/8/8/8/8/R3K3 w")).notes,
              testing::IsSupersetOf({"The pawn pairs are worth +0 to White.",
                                     "The threats are worth +44 to White."}));
}

TEST(NetworkFileTest, KeepsEverything) {
  Network network = RandomNetwork(PatternArchitecture());
  network.input_weights[5] = INT16_MIN;
  network.provenance = {"games", "settings", "0123abcd", {"Ethereal"}, 0};
  network.output_scale = 99;
  EXPECT_TRUE(ParseNetwork(SerializeNetwork(network)).value() == network);
}

TEST(NetworkFileTest, Version1Opens) {
  EXPECT_TRUE(IsNetworkFile("testdata/network-v1.nnue"));
  EXPECT_TRUE(ReadNetwork("testdata/network-v1.nnue").value() ==
              RandomNetwork({.width = 32}));
}

// The scores are those of the release that wrote the file.
TEST(NetworkFileTest, Version1KeepsItsScores) {
  const NnueModel model(ReadNetwork("testdata/network-v1.nnue").value());
  EXPECT_EQ(model.NewEvaluator()->Evaluate(Position::Start()), -628);
  EXPECT_EQ(model.NewEvaluator()->Evaluate(
                Fen("8/5pk1/1r4p1/p6p/P1R4P/1P3KP1/8/8 w")),
            -1077);
}

TEST(NetworkFileTest, Version2Opens) {
  Architecture shape = RichArchitecture();
  shape.king_buckets = {};
  EXPECT_TRUE(ReadNetwork("testdata/network-v2.nnue").value() ==
              RandomNetwork(shape));
}

// Any change to the relations would alter every stored network that reads them.
TEST(NetworkFileTest, Version2KeepsItsScores) {
  const Network network = ReadNetwork("testdata/network-v2.nnue").value();
  EXPECT_EQ(
      ReferenceScore(
          network,
          Fen("r1bq1rk1/pp3pp1/1P1b1n1p/n2pp1B1/8/1BN2N1P/P1PQ1PP1/2KR3R b")
              .ToSetup()),
      279);
}

// Any change to the numbering of patterns would alter stored networks too.
TEST(NetworkFileTest, Version3OpensAndKeepsItsScores) {
  const Network network = ReadNetwork("testdata/network-v3.nnue").value();
  EXPECT_TRUE(
      network ==
      RandomNetwork({.width = 32, .pawn_pairs = true, .threats = true}));
  EXPECT_EQ(ReferenceScore(network, Position::Start().ToSetup()), 359);
}

TEST(NetworkFileTest, RefusalsGiveTheReason) {
  const auto refusal = [](const std::string& bytes) {
    return ParseNetwork(bytes).status().ToString();
  };
  Network network = RandomNetwork({.width = 32});
  const std::string good = SerializeNetwork(network);
  EXPECT_THAT(refusal("hello"), HasSubstr("not a basil-network file"));
  for (size_t at = 16; at < good.size(); at += at < 200 ? 1 : 997) {
    std::string flipped = good;
    flipped[at] ^= 4;
    ASSERT_THAT(refusal(flipped), HasSubstr("checksum"));
    ASSERT_THAT(refusal(good.substr(0, at)), HasSubstr("cut short"));
  }

  std::string newer = good.substr(0, good.size() - 5);
  newer[16] = 4;
  EXPECT_THAT(
      refusal(newer + '\x7d' + std::string(BytesOf(std::array{Crc32(newer)}))),
      HasSubstr("version 4 needs a newer"));

  network.output_weights[3] = 129;
  EXPECT_THAT(refusal(SerializeNetwork(network)),
              HasSubstr("beyond the limit"));
  network.architecture.width = 64;
  EXPECT_THAT(refusal(SerializeNetwork(network)), HasSubstr("do not fit"));

  Network rich = RandomNetwork(RichArchitecture());
  rich.dense_layers[0].shift = 32;
  EXPECT_THAT(refusal(SerializeNetwork(rich)), HasSubstr("shifts up to"));
  rich.dense_layers.pop_back();
  EXPECT_THAT(refusal(SerializeNetwork(rich)), HasSubstr("do not fit"));
  rich.architecture.hidden_widths = {20};
  EXPECT_THAT(refusal(SerializeNetwork(rich)), HasSubstr("multiple of 16"));
}

TEST(BuiltinNetworkTest, HasLearntFromBasilsOwnPlayAlone) {
  const Network network = ParseNetwork(BuiltinNetworkBytes()).value();
  EXPECT_FALSE(network.provenance.data.empty());
  EXPECT_TRUE(network.provenance.outside_sources.empty());
}

}  // namespace
}  // namespace basil
