#include "engine/engine.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/notation/move_text.h"
#include "engine/skill/habits.h"
#include "engine/skill/skill.h"
#include "eval/models/models.h"

namespace basil {

Engine::Engine(MessageCallback on_message)
    : on_message_(std::move(on_message)),
      model_(LoadModel(kDefaultModel).value()),
      evaluator_option_(kDefaultModel),
      chances_(&WdlModelOf(kDefaultModel)),
      searcher_(model_) {
  DeclareSearchOptions();
  DeclareEvaluatorOptions();
  DeclareBookOptions();
  // WebAssembly, which has no threads, cannot map tables into memory either.
  if (kHasThreads) DeclareTablebaseOptions();
  DeclareStrengthOptions();
}

void Engine::NewGame() {
  searcher_.Clear();
  if (weak_searcher_) weak_searcher_->Clear();
}

SearchResult Engine::Go(const Limits& limits,
                        const Searcher::IterationCallback& on_iteration) {
  signals_.stop = false;
  return Go({limits}, signals_, on_iteration);
}

SearchResult Engine::Go(const Request& request, const SearchSignals& signals,
                        const Searcher::IterationCallback& on_iteration) {
  Limits limits = request.limits;
  limits.overhead = std::max(limits.overhead, overhead_);
  limits.lines = std::max(limits.lines, lines_);
  limits.tablebase_pieces =
      std::min(limits.tablebase_pieces, tablebase_pieces_);

  const bool playing = !request.infinite && limits.IsFinite();
  const bool weakened = playing && weak_searcher_;
  Announce(weakened ? weak_searcher_->model() : *model_);
  if (playing) ConsultBook(limits);
  if (weakened) return SearchWeakly(limits, signals);
  SearchResult result = searcher_.Search(game_, limits, signals, on_iteration);
  DropDamagedTablebase();
  return result;
}

void Engine::Announce(const Model& model) {
  if (std::exchange(announced_, &model) == &model) return;
  chances_ = &WdlModelOf(model.name());
  on_message_("evaluating with " + model.description());
}

void Engine::ConsultBook(Limits& limits) {
  // Just enough to have a score, and a reply to ponder on.
  constexpr int kBookMoveDepth = 6;
  const bool analysis = analysing_ || limits.lines > 1 || limits.mate ||
                        !limits.search_moves.empty();
  if (!use_book_ || !book_ || analysis) return;
  const std::optional<Move> move = book_->Choose(game_, book_choice_, random_);
  if (!move) return;
  on_message_("book move " + ToUci(*move, variant_));
  limits.search_moves = {*move};
  limits.depth = std::min(limits.depth.value_or(kMaxDepth), kBookMoveDepth);
}

// The first line is the move that it chose, which need not be the best.
SearchResult Engine::SearchWeakly(const Limits& limits,
                                  const SearchSignals& signals) {
  const Skill skill = Skill::OfElo(limit_strength_ ? elo_ : *level_elo_);
  Limits restricted = skill.Restrict(limits);
  if (const auto move = RepertoireMove(game_, random_);
      move && limits.search_moves.empty() && limits.lines == 1)
    restricted.search_moves = {*move};
  SearchResult result = weak_searcher_->Search(game_, restricted, signals);
  skill.Choose(game_.position(), weak_searcher_->model(), random_, result,
               game_.moves().empty() ? kNoMove : game_.moves().back());
  result.lines.resize(std::min<size_t>(result.lines.size(), limits.lines));
  return result;
}

void Engine::DropDamagedTablebase() {
  const Tablebase* tablebase = searcher_.tablebase();
  if (!tablebase || tablebase->status().ok()) return;
  on_message_(absl::StrCat(tablebase->status().message(),
                           "; playing on without tables"));
  searcher_.SetTablebase(nullptr);
}

}  // namespace basil
