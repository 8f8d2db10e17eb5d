// The engine's own opening book: its options, and when it may be used.

#pragma once

#include <optional>
#include <random>

#include "engine/book/book.h"
#include "engine/uci/commands.h"
#include "engine/uci/options.h"
#include "engine/uci/replies.h"

namespace basil {

class OwnBook {
 public:
  // `options` keeps references to this and to `output`.
  void DeclareOptions(Options& options, Output& output);

  // Nothing during analysis. `lines` is the MultiPV setting.
  std::optional<Move> Choose(const Game& game, const GoCommand& go, int lines);

 private:
  std::optional<Book> book_;
  bool enabled_ = false;
  bool analysing_ = false;
  BookChoice choice_ = BookChoice::kWeighted;
  // Unseeded, or a client that starts a process a game would get one opening.
  Random random_{std::random_device()()};
};

}  // namespace basil
