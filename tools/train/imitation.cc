#include "tools/train/imitation.h"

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

Position RandomWalk(Position position, Random random) {
  for (int plies = random.Below(kMaxPlies + 1); plies > 0; --plies) {
    const Move move = RandomMove(position, random);
    if (!move) break;
    const Position next = position.After(move);
    if (IsEvaluated(next)) position = next;
  }
  return position;
}

}  // namespace

std::vector<Example> LabelByTeacher(std::span<const Example> examples,
                                    const Model& teacher, uint64_t seed) {
  const auto evaluator = teacher.NewEvaluator();
  std::vector labelled(examples.begin(), examples.end());
  for (Example& example : labelled) {
    if (example.half_points != Example::kUnlabelled) continue;
    const Position position =
        RandomWalk(Position::FromSetup(example.ToSetup()).value(),
                   Random(++seed, example.occupied));
    example = Example::Of(
        position, ForSide(position.turn(), evaluator->Evaluate(position)),
        std::nullopt);
  }
  return labelled;
}

}  // namespace basil
