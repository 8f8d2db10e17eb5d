// Searches every position of a game, and judges and explains its moves.

#pragma once

#include <memory>
#include <vector>

#include "engine/search/searcher.h"
#include "tools/review/game_review.h"

namespace basil {

struct AnalysisSettings {
  std::shared_ptr<const Model> model;        // Searches.
  std::shared_ptr<const Model> handcrafted;  // Gives positional reasons.
  Limits limits;                             // For each position.
  int hash_megabytes = Searcher::kDefaultHashMegabytes;  // For each thread.
};

class Analyst {
 public:
  // Lines are kept, shown and compared up to this length.
  static constexpr size_t kLinePlies = 10;

  // Both must outlive the analyst.
  Analyst(const AnalysisSettings& settings, const SearchSignals& signals);

  // Fills in the scores and moves. False if the signal stopped it. Without a
  // time limit, the result depends on the game and the settings alone.
  [[nodiscard]] bool Analyse(GameReview& review);

 private:
  Line Search(const Game& game, std::vector<Move> candidates = {});
  Line BestLine(const Game& game, const Line& played);
  Line Assess(const Game& game, const Line& reply, bool judged,
              ReviewedMove& move);

  const AnalysisSettings& settings_;
  const SearchSignals& signals_;
  Searcher searcher_;
};

}  // namespace basil
