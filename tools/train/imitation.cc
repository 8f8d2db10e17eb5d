#include "tools/train/imitation.h"

#include <array>
#include <cmath>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/random.h"
#include "engine/board/movegen.h"
#include "eval/endgame/known_endings.h"

namespace basil {
namespace {

constexpr int kMaxPlies = 6;

// As in a search, many moves are captures.
Move RandomMove(const Position& position, Random& random) {
  MoveList moves;
  AddNoisyMoves(position, moves);
  if (moves.empty() || random.Below(4) > 0) {
    AddQuietMoves(position, position.Threats(), moves);
  }
  return moves.empty() ? kNoMove : moves[random.Below(moves.size())];
}

// Whether a search would ever ask a network about it.
bool IsEvaluated(const Position& position) {
  return !position.InCheck() && !KnownEndingScore(position);
}

Position Wander(Position position, Random random) {
  for (int plies = random.Below(kMaxPlies + 1); plies > 0; --plies) {
    const Move move = RandomMove(position, random);
    if (!move) break;
    const Position next = position.After(move);
    if (IsEvaluated(next)) position = next;
  }
  return position;
}

using ModelPair = std::array<std::shared_ptr<const Model>, 2>;

class BlendedEvaluator final : public Evaluator {
 public:
  BlendedEvaluator(const ModelPair& models, float share)
      : parts_{models[0]->NewEvaluator(), models[1]->NewEvaluator()},
        share_(share) {}

  // A teacher's positions are unrelated, so it does not follow moves.
  int Evaluate(const Position& position) override {
    const auto score = [&](Evaluator& part) {
      part.Reset();
      return static_cast<float>(part.Evaluate(position));
    };
    return static_cast<int>(
        std::rint(std::lerp(score(*parts_[0]), score(*parts_[1]), share_)));
  }

 private:
  std::array<std::unique_ptr<Evaluator>, 2> parts_;
  float share_;
};

class BlendedModel final : public Model {
 public:
  BlendedModel(ModelPair models, float share)
      : models_(std::move(models)), share_(share) {}

  std::string name() const override {
    return absl::StrCat(models_[0]->name(), "+", models_[1]->name());
  }
  std::string fingerprint() const override {
    return absl::StrCat(models_[0]->fingerprint(), "+", share_, "*",
                        models_[1]->fingerprint());
  }
  std::unique_ptr<Evaluator> NewEvaluator() const override {
    return std::make_unique<BlendedEvaluator>(models_, share_);
  }
  Explanation Explain(const Position& position) const override {
    return {.rows = {},
            .notes = {description()},
            .white_score =
                ForSide(position.turn(), NewEvaluator()->Evaluate(position))};
  }

 private:
  ModelPair models_;
  float share_;
};

}  // namespace

std::shared_ptr<const Model> Blend(std::shared_ptr<const Model> first,
                                   std::shared_ptr<const Model> second,
                                   float share) {
  if (share == 0) return first;
  return std::make_shared<BlendedModel>(
      ModelPair{std::move(first), std::move(second)}, share);
}

std::vector<Example> Imitations(std::span<const Example> examples,
                                const Model& teacher, uint64_t seed) {
  const auto evaluator = teacher.NewEvaluator();
  std::vector<Example> imitations;
  for (const Example& example : examples) {
    const Position position =
        Wander(Position::FromSetup(example.ToSetup()).value(),
               Random(seed, example.occupied));
    imitations.push_back(
        Example::Of(position, WhiteScore(*evaluator, position), Result::kDraw));
  }
  return imitations;
}

}  // namespace basil
