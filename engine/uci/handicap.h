// UCI_LimitStrength and UCI_Elo: a weaker player that stands in for the engine.

#pragma once

#include <optional>
#include <random>

#include "engine/skill/skill.h"
#include "engine/uci/options.h"
#include "engine/uci/replies.h"

namespace basil {

class Handicap {
 public:
  // `options` keeps a reference to this. Any `output` is told of an Elo that
  // has no effect yet.
  void DeclareOptions(Options& options, Output* output = nullptr);

  bool enabled() const { return searcher_.has_value(); }
  void Clear() {
    if (searcher_) searcher_->Clear();
  }

  // These two need enabled().
  const Model& model() const { return searcher_->model(); }
  // The first line is the move that it chose, which need not be the best.
  SearchResult Search(const Game& game, const Limits& limits,
                      const SearchSignals& signals);

 private:
  // Its own, so that no other option can change its strength.
  std::optional<Searcher> searcher_;
  int elo_ = 1500;
  Random random_{std::random_device()()};
};

}  // namespace basil
