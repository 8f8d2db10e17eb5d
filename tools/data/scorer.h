// What gives stored positions their new scores.

#pragma once

#include <memory>
#include <optional>

#include "absl/status/statusor.h"
#include "datagen/format/stored_game.h"
#include "engine/arena/uci_client/uci_engine.h"
#include "engine/search/searcher.h"
#include "engine/tablebase/tablebase.h"
#include "eval/evaluator.h"

namespace basil {

// The tablebase comes first, and then the UCI engine or else Basil's search. A
// position that none of them takes keeps its score.
struct ScoreSources {
  // Adds them to what is behind the games.
  void Describe(data::Header& header) const;

  std::shared_ptr<const Tablebase> tablebase = nullptr;
  std::optional<EngineSpec> engine = std::nullopt;
  std::shared_ptr<const Model> model = nullptr;
  uint64_t nodes = 0;  // Soft nodes of Basil's search.
  // Above 1, only a quiet position at each such ply gets a score, and the
  // others lose theirs. Neighbours would teach a network much the same.
  int every = 1;
};

// One for each thread. The scores of a game do not depend on earlier games.
class Scorer {
 public:
  explicit Scorer(const ScoreSources& sources);

  // The moves and the result stay. A position without a move gets the best one
  // that is found.
  absl::Status Rescore(StoredGame& game);

 private:
  // Returns the best move, if a search has found one.
  absl::StatusOr<Move> Score(const Game& game, StoredPly& ply);
  absl::Status ScoreIfQuiet(const Game& game, StoredPly& ply);

  const ScoreSources& sources_;
  std::optional<AnyVariantEngine> engine_;
  std::optional<Searcher> searcher_;
};

}  // namespace basil
