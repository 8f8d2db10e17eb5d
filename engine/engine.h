// The chess engine as one object: options, a position, and a search. It chooses
// among its evaluator, book, tablebases and weakened player by its options,
// which docs/engine.md lists. It reads no input and prints nothing.
//
//   Engine engine;
//   engine.SetOption("Hash", "64").IgnoreError();
//   engine.SetPosition(Game(position));
//   const Move best = engine.Go({.depth = 12}).best_move;

#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <random>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "engine/book/book.h"
#include "engine/notation/fen.h"
#include "engine/options.h"
#include "engine/search/searcher.h"
#include "eval/wdl/wdl.h"

namespace basil {

// One thread calls it at a time, but any may call Stop.
class Engine {
 public:
  // Gets what a user may like to know, such as "loaded 512 book moves".
  using MessageCallback = std::function<void(absl::string_view)>;

  struct Request {
    Limits limits;
    // The user is analysing, so it uses its full strength and no book. So it
    // does for a search without any limit.
    bool infinite = false;
  };

  explicit Engine(MessageCallback on_message = [](absl::string_view) {});
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  // A value that is refused leaves the option as it was.
  absl::Status SetOption(absl::string_view name, absl::string_view value) {
    return options_.Set(name, value);
  }
  const Options& options() const { return options_; }

  // Forgets the earlier searches.
  void NewGame();
  void SetPosition(Game game) { game_ = std::move(game); }
  const Game& game() const { return game_; }

  // Searches on the calling thread, until a limit or Stop. `on_iteration` gets
  // the result so far after each depth.
  SearchResult Go(const Limits& limits,
                  const Searcher::IterationCallback& on_iteration = {});
  void Stop() { signals_.stop = true; }

  // For a client that ponders, or that may stop a search before it has begun.
  // It keeps signals for each search, and Stop has no effect.
  SearchResult Go(const Request& request, const SearchSignals& signals,
                  const Searcher::IterationCallback& on_iteration);

  const std::shared_ptr<const Model>& model() const { return model_; }
  // Turns the scores of the last search into centipawns and win chances.
  const WdlModel& chances() const { return *chances_; }
  Variant variant() const { return variant_; }
  bool show_wdl() const { return show_wdl_; }
  int hash_megabytes() const { return hash_megabytes_; }

 private:
  void DeclareSearchOptions();
  void DeclareEvaluatorOptions();
  void DeclareBookOptions();
  void DeclareTablebaseOptions();
  void DeclareStrengthOptions();

  absl::Status SelectEvaluator(absl::string_view name);
  absl::Status PrepareWeakSearcher();
  void DropDamagedTablebase();
  void Announce(const Model& model);
  // Narrows the search to a book move, if there is one.
  void ConsultBook(Limits& limits);
  SearchResult SearchWeakly(const Limits& limits, const SearchSignals& signals);

  MessageCallback on_message_;
  Options options_;
  Game game_;
  SearchSignals signals_;

  std::shared_ptr<const Model> model_;
  // What plays again when EvalFile is emptied.
  std::string evaluator_option_;
  // Takes the place of the built-in model of its kind.
  std::shared_ptr<const Model> file_model_;
  // The model that searched last, unless another has been selected since.
  const Model* announced_ = nullptr;
  const WdlModel* chances_;

  Searcher searcher_;
  int hash_megabytes_ = Searcher::kDefaultHashMegabytes;
  int lines_ = 1;
  int tablebase_pieces_ = kMaxTablebasePieces;
  Milliseconds overhead_{10};
  Variant variant_ = Variant::kStandard;
  bool show_wdl_ = false;

  std::optional<Book> book_;
  bool use_book_ = false;
  bool analysing_ = false;
  BookChoice book_choice_ = BookChoice::kWeighted;

  // The weakened player has its own, so that no other option changes its
  // strength.
  std::optional<Searcher> weak_searcher_;
  bool limit_strength_ = false;
  int elo_ = 1500;
  std::optional<int> level_elo_;  // Set below the full Skill Level.
  // Unseeded, or a client that starts a process a game would get one opening.
  Random random_{std::random_device()()};
};

}  // namespace basil
