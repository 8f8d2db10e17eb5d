#include "tools/match/balanced_book.h"

#include <cstdlib>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "datagen/self_play/plausible_moves.h"
#include "engine/notation/fen.h"
#include "engine/search/searcher.h"
#include "eval/models/models.h"

namespace basil {

std::string BalancedBook(int openings) {
  constexpr int kPlies = 8;
  constexpr int kMostLead = 100;
  const std::shared_ptr<const Model> model = *LoadModel("handcrafted");
  const std::unique_ptr<Evaluator> evaluator = model->NewEvaluator();
  Searcher searcher(model, /*hash_megabytes=*/1);
  Random random(1);
  absl::flat_hash_set<Key> seen;
  std::string book;
  while (openings > 0) {
    const Position position =
        AfterPlausibleMoves(Position::Start(), kPlies, *evaluator, random);
    if (!seen.insert(position.key()).second ||
        std::abs(searcher.Search(Game(position), {.soft_nodes = 500}).score) >
            kMostLead) {
      continue;
    }
    absl::StrAppend(&book, ToFen(position), "\n");
    --openings;
  }
  return book;
}

}  // namespace basil
