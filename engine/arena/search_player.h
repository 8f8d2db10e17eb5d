// A player that is Basil's search, in this process.

#pragma once

#include <optional>
#include <utility>

#include "engine/arena/game_loop.h"
#include "engine/search/searcher.h"

namespace basil {

class SearchPlayer : public Player {
 public:
  SearchPlayer(std::shared_ptr<const Model> model, int hash_megabytes,
               Limits limits)
      : searcher_(std::move(model), hash_megabytes),
        limits_(std::move(limits)) {}

  void NewGame() {
    searcher_.Clear();
    first_search_.reset();
  }

  // The mover's score of an opening. If the game then starts there, this search
  // gives its first move.
  int Assess(const Position& opening) {
    first_search_ = Search(Game(opening), limits_);
    return first_search_->score;
  }

  Turn TakeTurn(const Game& game) override {
    const SearchResult result = first_search_
                                    ? *std::exchange(first_search_, {})
                                    : Search(game, limits_);
    return {result.best_move, result.score};
  }

 protected:
  virtual SearchResult Search(const Game& game, const Limits& limits) {
    return searcher_.Search(game, limits);
  }

 private:
  Searcher searcher_;
  Limits limits_;
  std::optional<SearchResult> first_search_;
};

}  // namespace basil
