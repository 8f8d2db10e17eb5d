#include <cmath>
#include <string>

#include "absl/strings/str_cat.h"
#include "datagen/format/testing.h"
#include "engine/io/testing.h"
#include "engine/notation/fen.h"
#include "engine/notation/testing.h"
#include "eval/handcrafted/handcrafted.h"
#include "eval/handcrafted/weights.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/tune/optimizer.h"
#include "tools/tune/report.h"

namespace basil {
namespace {

using testing::HasSubstr;

// Random positions, scored by `teacher` and won by whoever it favours.
std::string LabelledText(const Weights& teacher, int count,
                         bool mover_scores = false) {
  const HandcraftedModel model(teacher);
  std::string text;
  for (const Position& position : RandomPositions(count)) {
    const int score = model.Explain(position).white_score;
    absl::StrAppend(&text, ToFen(position), " | ",
                    mover_scores ? ForSide(position.turn(), score) : score,
                    " | ", score > 0 ? "1.0\n" : "0.0\n");
  }
  return text;
}

absl::StatusOr<Dataset> Read(const std::string& text,
                             const DatasetOptions& options = {},
                             const Weights& engine = BuiltinWeights()) {
  return ReadDataset({ScratchFile("data.txt", text)}, options, BuiltinWeights(),
                     HandcraftedModel(engine));
}

TEST(GradientTest, MatchesFiniteDifferencesForEveryWeight) {
  const Dataset dataset = Read(LabelledText(BuiltinWeights(), 600)).value();
  const Objective objective = {.sigmoid_scale = 400, .result_weight = 0.5};
  // Off the whole numbers, where a sum could sit on a corner of the formula.
  RealWeights weights = ToReal(BuiltinWeights());
  Random random(1);
  for (RealPair& pair : weights)
    pair = {pair[0] + random.Unit(), pair[1] + random.Unit()};

  RealWeights gradient{};
  objective.Loss(weights, dataset.training, 2, &gradient);
  for (int i = 0; i < kWeightCount; ++i) {
    for (const int p : {0, 1}) {
      constexpr double kStep = 1e-4;
      const auto loss_at = [&](double offset) {
        RealWeights moved = weights;
        moved[i][p] += offset;
        return objective.Loss(moved, dataset.training, 1);
      };
      ASSERT_NEAR(gradient[i][p],
                  (loss_at(kStep) - loss_at(-kStep)) / (2 * kStep),
                  1e-11 + 1e-5 * std::abs(gradient[i][p]))
          << "weight " << i << ", phase " << p;
    }
  }
}

TEST(OptimizerTest, RecoversAPlantedWeightUnlessFrozenOrPulled) {
  constexpr int kPair = Term("bishop_pair").offset;
  const Weights start = BuiltinWeights();
  Weights teacher = start;
  teacher[kPair] += Tapered(60, 60);
  Dataset dataset = Read(LabelledText(teacher, 3000)).value();

  Schedule schedule = {.epochs = 30, .batch_size = 256, .learning_rate = 3};
  schedule.frozen = ~SelectWeights({"bishop_pair"}).value();
  const auto tune = [&] {
    TuningState state = {ToReal(start)};
    Optimize(
        ToReal(start), dataset, {300, 0}, schedule,
        [](const EpochLoss&) { return true; }, state);
    return Rounded(state.weights);
  };
  Weights tuned = tune();
  EXPECT_NEAR(tuned[kPair].middlegame(), teacher[kPair].middlegame(), 4);
  EXPECT_THAT(TuningReport("", {}, start, tuned), HasSubstr("<td>bishop_pair"));
  tuned[kPair] = start[kPair];
  EXPECT_EQ(tuned, start);

  schedule.pulled.set();
  schedule.pull_positions = 1e6;
  EXPECT_NEAR(tune()[kPair].middlegame(), start[kPair].middlegame(), 1);
}

TEST(OptimizerTest, FitsTheScaleThatMadeTheResults) {
  Random random(1);
  std::vector<Sample> samples;
  for (int i = 0; i < 10'000; ++i) {
    const int score = random.Below(1000) - 500;
    const bool won = random.Unit() < 1 / (1 + std::exp(-score / 150.0));
    samples.emplace_back(Position::Start(), Label{won ? 1.0F : 0.0F, score});
  }
  EXPECT_NEAR(FitSigmoidScale({}, samples), 150, 8);
}

TEST(DatasetTest, RefusesAModelThatDiffersFromTheEngine) {
  Weights engine = BuiltinWeights();
  engine[Term("tempo").offset] += Tapered(8, 8);
  EXPECT_THAT(Read(LabelledText(engine, 100), {}, engine).status().ToString(),
              HasSubstr("but the engine"));
}

TEST(DatasetTest, NoticesMixedPointsOfView) {
  const std::string movers = LabelledText(BuiltinWeights(), 300, true);
  EXPECT_THAT(Read(movers).status().ToString(), HasSubstr("--score_view"));
  EXPECT_TRUE(Read(movers, {.format = {.views = {.score = true}}}).ok());
  EXPECT_THAT(
      Read(movers, {.format = {.views = {true, true}}}).status().ToString(),
      HasSubstr("--result_view"));
}

TEST(DatasetTest, NoticesScoresThatFollowNoOneView) {
  const std::string mixed = LabelledText(BuiltinWeights(), 300, true) +
                            LabelledText(BuiltinWeights(), 200);
  EXPECT_THAT(
      Read(mixed + LabelledText(BuiltinWeights(), 100)).status().ToString(),
      HasSubstr("--score_view=none"));
  EXPECT_TRUE(Read(mixed, {.format = {.views = {.ignore_scores = true}}}).ok());
}

TEST(DatasetTest, HoldsOutWholeGames) {
  // Each game's positions carry its number as their score.
  std::vector<StoredGame> games;
  for (int i = 0; i < 40; ++i) {
    const std::string moves = {static_cast<char>('a' + i % 8), '3', ' ',
                               static_cast<char>('a' + i / 8), '6'};
    games.push_back(
        ScoredGame(Position::Start(), moves, {i, i}, Result::kDraw));
  }
  const Dataset dataset =
      ReadDataset({ScratchFile("games.pb", GameFileBytes(games))},
                  {.held_out_share = 0.5}, BuiltinWeights(),
                  HandcraftedModel(BuiltinWeights()))
          .value();
  EXPECT_NEAR(dataset.held_out.size(), 40, 20);
  EXPECT_EQ(dataset.held_out.size() + dataset.training.size(), 80);
  for (const Sample& held_out : dataset.held_out) {
    for (const Sample& training : dataset.training) {
      ASSERT_NE(held_out.label().score, training.label().score);
    }
  }
}

TEST(LabelledTextTest, ReadsAllThreeFormsAndNamesABadLine) {
  const std::string fen = "4k3/pp6/8/8/8/8/P7/4K3 b - -";
  const auto label = [&](const char* rest) {
    const Label found = ParseLabelledLine(fen + rest, {}).value().label;
    return std::pair(found.result, found.score.value_or(99));
  };
  EXPECT_EQ(label(" c9 \"1/2-1/2\";"), std::pair(0.5F, int16_t{99}));
  EXPECT_EQ(label(" 0 1 [0.0] -35"), std::pair(0.0F, int16_t{-35}));
  EXPECT_EQ(label(" 0 1|12|1.0"), std::pair(1.0F, int16_t{12}));
  EXPECT_THAT(
      Read(fen + " [0.5]\n\n" + fen + " | 0.35 | 1.0").status().ToString(),
      HasSubstr("data.txt:3: the score '0.35'"));
}

}  // namespace
}  // namespace basil
