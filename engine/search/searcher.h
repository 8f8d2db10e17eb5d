// Finds the best move. It knows nothing of any protocol and never prints.
//
// With one thread and no time limit, the result depends only on the arguments
// and on the searches since the last Clear. More threads search the same tree
// and share only the hash table (Lazy SMP).

#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "engine/base/thread_team.h"
#include "engine/game/game.h"
#include "engine/search/limits.h"
#include "engine/search/score.h"
#include "engine/search/table.h"
#include "engine/tablebase/tablebase.h"
#include "eval/evaluator.h"

namespace basil {

// A principal variation. It stops where the rules would end the game.
struct Line {
  std::vector<Move> moves;
  int score = 0;
  int depth = 0;
  int selective_depth = 0;
  // By the rules, by theory or by the tablebase. A score of 0 alone is a guess.
  bool certain_draw = false;
};

struct SearchResult {
  // Of the best line. With no legal move: kNoMove, and the mated or drawn
  // score.
  Move best_move = kNoMove;
  int score = 0;
  int depth = 0;

  std::vector<Line> lines;  // Best first.
  uint64_t nodes = 0;
  uint64_t tablebase_hits = 0;
  Milliseconds elapsed = {};
  int hash_permille = 0;
};

class MateHunter;
class Worker;

class Searcher {
 public:
  static constexpr int kDefaultHashMegabytes = 16;
  static constexpr int kMaxThreads = kHasThreads ? 1024 : 1;

  using IterationCallback = std::function<void(const SearchResult&)>;

  explicit Searcher(std::shared_ptr<const Model> model,
                    int hash_megabytes = kDefaultHashMegabytes);
  ~Searcher();

  const Model& model() const { return *model_; }
  int threads() const { return static_cast<int>(workers_.size()); }
  const Tablebase* tablebase() const { return tablebase_.get(); }

  // These four clear what they replace.
  void SetModel(std::shared_ptr<const Model> model);
  void SetTablebase(std::shared_ptr<const Tablebase> tablebase);  // Or null.
  // Takes fewer if the system refuses the memory or the threads.
  void SetThreads(int count);
  // False, and the old table stays, if the memory cannot be had.
  [[nodiscard]] bool SetHashSize(int megabytes) {
    return table_.Resize(megabytes, team_.get());
  }

  // Forgets everything, as for a new game.
  void Clear();

  // Blocks until done. `on_iteration` is called on the calling thread.
  SearchResult Search(const Game& game, const Limits& limits,
                      const SearchSignals& signals = {},
                      const IterationCallback& on_iteration = {});

 private:
  // False if the system refuses, with the workers made so far left in place.
  bool TryToMakeWorkers(int count);

  std::shared_ptr<const Model> model_;
  std::shared_ptr<const Tablebase> tablebase_;
  Table table_;
  std::vector<std::unique_ptr<Worker>> workers_;
  std::unique_ptr<MateHunter> hunter_;
  std::unique_ptr<ThreadTeam> team_;  // A thread for each worker.
};

}  // namespace basil
