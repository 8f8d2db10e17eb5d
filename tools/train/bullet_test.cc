#include "tools/train/bullet.h"

#include <algorithm>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "engine/base/random.h"
#include "engine/io/sealed_message.h"
#include "engine/io/testing.h"
#include "engine/notation/testing.h"
#include "eval/nnue/testing.h"
#include "gtest/gtest.h"
#include "tools/train/bullet_files.h"

namespace basil {
namespace {

TEST(BulletTest, ExportsOnlyBucketsThatBulletWouldChooseToo) {
  for (const int buckets : {1, 2, 3, 4, 5, 6, 8, 10, 12, 16}) {
    const absl::Status status =
        ToBulletNetwork(Network({.width = 32, .output_buckets = buckets}))
            .status();
    EXPECT_EQ(status.ok(), 32 % buckets == 0 || buckets == 3) << buckets;
  }
}

// bullet's examples choose the rows by a table of 32 squares, and the output
// weights by the number of pieces.
TEST(BulletTest, BucketsComeBackWithTheScoresOfTheFile) {
  constexpr int kWidth = 32;
  constexpr int kInputs = 2 * 768;
  Random random(2);
  std::vector<int16_t> values((kInputs + 1 + 2 * 8) * kWidth + 8);
  for (int16_t& value : values)
    value = static_cast<int16_t>(random.Below(121) - 60);
  std::string bytes(BytesOf(values));
  bytes.resize((bytes.size() + 63) / 64 * 64);
  ArchitectureChoice choice = {.output_buckets = 8};
  choice.king_buckets.emplace().fill(1);
  std::fill_n(choice.king_buckets->begin(), 8, 0);
  const Network network =
      ReadBulletFile(ScratchFile("theirs.bin", bytes), choice).value();
  const std::string folder = ScratchPath("export");
  ASSERT_TRUE(WriteBulletFile(network, "", folder, false).ok());
  EXPECT_EQ(ReadBulletFile(folder + "/quantised.bin", {}).value(), network);

  std::istringstream lines(*ReadFile(folder + "/scores.txt", 1 << 20));
  std::set<int> buckets;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with('#')) continue;
    const Position position = Fen(line.substr(0, line.find('|')));
    const int bucket = (Count(position.occupied()) - 2) / 4;
    int sum = 0;
    for (int i = 0; i < 2 * kWidth; ++i) {
      const Color side = i < kWidth ? position.turn() : ~position.turn();
      const Square king = Relative(side, position.king(side));
      int neuron = values[kInputs * kWidth + i % kWidth];
      for (const Square square : Squares(position.occupied())) {
        const Piece piece = position.at(square);
        const int feature = 768 * (king >= 8) + 384 * (ColorOf(piece) != side) +
                            64 * TypeOf(piece) +
                            (Relative(side, square) ^ (king % 8 > 3 ? 7 : 0));
        neuron += values[feature * kWidth + i % kWidth];
      }
      neuron = std::clamp(neuron, 0, 255);
      sum += neuron * neuron * values[(kInputs + 1 + 2 * bucket) * kWidth + i];
    }
    ASSERT_EQ(
        std::stoi(line.substr(line.find('|') + 1)),
        (sum / 255 + values[values.size() - 8 + bucket]) * 400 / (255 * 64));
    buckets.insert(bucket);
  }
  EXPECT_EQ(buckets.size(), 8);
}

// Scored here by bullet's published formula, straight from its array.
TEST(BulletTest, AConvertedNetworkScoresAsTheOriginal) {
  constexpr int kWidth = 16;
  const Architecture plain = ParseBulletLayout("");
  Random random(1);
  std::vector<int16_t> values(771 * kWidth + 1);
  for (int16_t& value : values)
    value = static_cast<int16_t>(random.Below(121) - 60);
  std::string bytes(BytesOf(values));
  while (bytes.size() % 64 != 0) bytes += "bullet"[bytes.size() % 6];
  const Network network = ConvertBulletNetwork(bytes, plain).value();

  for (const Position& position : RandomPositions(200)) {
    int sum = 0;
    for (int i = 0; i < 2 * kWidth; ++i) {
      const Color side = i < kWidth ? position.turn() : ~position.turn();
      int neuron = values[768 * kWidth + i % kWidth];
      for (const Square square : Squares(position.occupied())) {
        const Piece piece = position.at(square);
        const int feature = (ColorOf(piece) == side ? 0 : 384) +
                            64 * TypeOf(piece) + Relative(side, square);
        neuron += values[feature * kWidth + i % kWidth];
      }
      neuron = std::clamp(neuron, 0, 255);
      sum += neuron * neuron * values[769 * kWidth + i];
    }
    ASSERT_EQ(ReferenceScore(network, position.ToSetup()),
              (sum / 255 + values.back()) * 400 / (255 * 64));
  }
  EXPECT_FALSE(ConvertBulletNetwork(bytes.substr(64), plain).ok());

  const size_t used = 2 * values.size();
  const std::string exported = ToBulletNetwork(network).value();
  EXPECT_EQ(ConvertBulletNetwork(exported, plain).value(), network);
  EXPECT_TRUE(exported.size() > used && exported.size() % 64 == 0);
}

}  // namespace
}  // namespace basil
