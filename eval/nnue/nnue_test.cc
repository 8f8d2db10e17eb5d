#include "eval/nnue/nnue.h"

#include <string>
#include <vector>

#include "engine/board/movegen.h"
#include "engine/notation/fen.h"
#include "engine/notation/testing.h"
#include "eval/endgame/known_endings.h"
#include "eval/nnue/network_file.h"
#include "eval/nnue/sealed_message.h"
#include "eval/nnue/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::HasSubstr;

TEST(NnueTest, IncrementalEqualsTheReferenceOverAMillionMoves) {
  const NnueModel model(RandomNetwork(SmallArchitecture()));
  const std::unique_ptr<Evaluator> evaluator = model.NewEvaluator();
  Random random(1);
  for (int moves = 0; moves < 1'000'000;) {
    evaluator->Reset();
    std::vector line = {
        *Position::FromSetup(Chess960Setup(random.Below(kChess960Count)))};
    for (MoveList legal;
         line.size() < 150 && !(legal = LegalMoves(line.back())).empty();) {
      line.push_back(line.back());
      evaluator->Push(line.back().Play(legal[random.Below(legal.size())]));
      ++moves;
      for (; line.size() > 1 && random.Below(4) == 0; line.pop_back())
        evaluator->Pop();
      if (random.Below(3) > 0 || KnownEndingScore(line.back())) continue;
      ASSERT_EQ(evaluator->Evaluate(line.back()),
                ReferenceScore(model.network(), line.back().ToSetup()))
          << ToFen(line.back());
    }
  }
}

TEST(NnueTest, MirroringTheFilesOrTheColoursChangesNothing) {
  const Network network = RandomNetwork(SmallArchitecture());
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

TEST(NetworkFileTest, KeepsEverything) {
  Network network = RandomNetwork(SmallArchitecture());
  network.provenance = {"games", "settings", "0123abcd"};
  network.output_scale = 99;
  EXPECT_TRUE(ParseNetwork(SerializeNetwork(network)).value() == network);
}

TEST(NetworkFileTest, Version1Opens) {
  EXPECT_TRUE(IsNetworkFile("testdata/network-v1.nnue"));
  EXPECT_TRUE(ReadNetwork("testdata/network-v1.nnue").value() ==
              RandomNetwork({.width = 32}));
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
  newer[16] = 2;
  EXPECT_THAT(
      refusal(newer + '\x7d' + std::string(BytesOf(std::array{Crc32(newer)}))),
      HasSubstr("version 2 needs a newer"));

  network.output_weights[3] = 129;
  EXPECT_THAT(refusal(SerializeNetwork(network)),
              HasSubstr("beyond the limit"));
  network.architecture.width = 64;
  EXPECT_THAT(refusal(SerializeNetwork(network)), HasSubstr("do not fit"));
}

}  // namespace
}  // namespace basil
