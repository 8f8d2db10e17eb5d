// Searches every position of a game, and judges and explains its moves.

#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/search/searcher.h"
#include "tools/review/game_review.h"

namespace basil {

struct AnalysisSettings {
  std::shared_ptr<const Model> model;
  Limits limits;                                         // For each position.
  int hash_megabytes = Searcher::kDefaultHashMegabytes;  // For each thread.
  std::shared_ptr<const Tablebase> tablebase = {};       // Or null.
  // Also where the game is so one-sided that the winning chances hardly change.
  bool giveaways_are_blunders = false;
};

// Each evaluator has its own scale, and verdicts and reasons need one. In the
// review's, a pawn is worth about 100, and a score means the same chances with
// any material on the board.
int InReviewUnits(int score, const Model& model, const Position& position);

// Says how the games are searched.
std::string MethodOf(const AnalysisSettings& analysis);

// A game under analysis. Its parts can be searched, and later judged, at the
// same time, by different analysts. They are the same whatever the number of
// threads, and so is the result.
class Analysis {
 public:
  explicit Analysis(GameReview review);

  size_t parts() const { return (searches_.size() - 1) / kPartPlies + 1; }
  GameReview& review() { return review_; }

 private:
  friend class Analyst;
  static constexpr size_t kPartPlies = 8;

  // What has been found in one position.
  struct Searches {
    std::optional<Line> best;
    std::optional<Line> best_but_played;
    // From a search of the position after a move that seemed much better.
    std::optional<Line> confirmed;
    // The two lines that the move is judged by, once the scores are concluded.
    Line better;
    Line played;
  };

  GameReview review_;
  std::vector<Searches> searches_;  // Before each move, and after the last.
};

class Analyst {
 public:
  // Both must outlive the analyst.
  Analyst(const AnalysisSettings& settings, const SearchSignals& signals);

  // Fills in the scores and moves. False if the signal stopped it. Without a
  // time limit, the result depends on the game and the settings alone.
  [[nodiscard]] bool Analyse(GameReview& review);

  // The same in steps: search every part, Conclude, and judge every part. The
  // parts may come in any order. After a stop, the result is not to be used.
  void SearchPart(Analysis& analysis, size_t part);
  void Conclude(Analysis& analysis);
  void JudgePart(Analysis& analysis, size_t part);

 private:
  Line Search(const Game& game, Limits limits,
              std::vector<Move> candidates = {});
  Prober ProberWithin(const Limits& limits);
  Line BestLine(const Game& game, const Line& played,
                Analysis::Searches& searches);
  Line LineAfter(Game game, Move move, const Limits& limits);
  Mistake Explain(const Game& game, const Line& better, const Line& played,
                  Severity severity);
  Mistake SecondLook(const Game& game, Move move, Mistake first);
  void Judge(const Game& game, const Line& best, const Line& played,
             bool explain, ReviewedMove& move);

  const AnalysisSettings& settings_;
  const SearchSignals& signals_;
  Searcher searcher_;
};

}  // namespace basil
