#include "engine/skill/skill.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "engine/skill/habits.h"

namespace basil {
namespace {

struct Rung {
  int elo;
  Skill skill;
};

// docs/playing.md says how these were calibrated.
constexpr std::array<Rung, 5> kLadder = {{
    // Elo, {nodes, candidates, noise, oversight}
    {Skill::kLeastElo, {100, 60, 55, 0.2}},
    {1570, {2000, 20, 22, 0.02}},
    {2135, {14'000, 4, 8, 0.003}},
    {2680, {80'000, 2.1, 2, 0.0003}},
    {Skill::kMostElo, {200'000, 2, 1, 0.0001}},
}};

// The best of several scores with this noise added is a softmax choice.
double GumbelNoise(Random& random) {
  return -std::log(-std::log(random.Unit()));
}

}  // namespace

Skill Skill::OfElo(int elo) {
  elo = std::clamp(elo, kLeastElo, kMostElo);
  const auto above = std::ranges::lower_bound(
      kLadder.begin() + 1, kLadder.end(), elo, {}, &Rung::elo);
  const auto below = above - 1;
  const double share = 1.0 * (elo - below->elo) / (above->elo - below->elo);
  const auto between = [&](double Skill::* field) {
    return below->skill.*field *
           std::pow(above->skill.*field / below->skill.*field, share);
  };
  return {between(&Skill::nodes), between(&Skill::candidates),
          between(&Skill::noise), between(&Skill::oversight)};
}

// The ratings that Stockfish 15.1 gives its own levels.
int Skill::EloOfLevel(int level) {
  return static_cast<int>(1346.6 + 143.4 * std::pow(level, 0.806));
}

Limits Skill::Restrict(Limits limits) const {
  limits.soft_nodes = static_cast<uint64_t>(nodes);
  limits.lines = static_cast<int>(std::lround(candidates));
  return limits;
}

void Skill::Choose(const Position& position, const Model& model, Random& random,
                   SearchResult& result, Move last_move) const {
  // Whoever has seen the win plays it, or the game might never end.
  if (result.lines.empty() || result.score >= kKnownWin) return;

  const auto evaluator = model.NewEvaluator();
  std::vector<double> impressions;
  for (const Line& line : result.lines) {
    int score = line.score;
    if (random.Unit() < oversight) {
      const int glance =
          -evaluator->Evaluate(position.After(line.moves.front()));
      score = std::clamp(glance, score, result.score);
    }
    const double appeal = Naturalness(position, last_move, line.moves.front());
    impressions.push_back(score + noise * (appeal + GumbelNoise(random)));
  }
  const auto chosen =
      result.lines.begin() +
      (std::ranges::max_element(impressions) - impressions.begin());
  std::rotate(result.lines.begin(), chosen, chosen + 1);
  result.best_move = result.lines.front().moves.front();
  result.score = result.lines.front().score;
}

}  // namespace basil
