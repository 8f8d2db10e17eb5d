// The engine's state under UCI, and the commands that act on it. One thread
// calls it, one command at a time; dispatcher.h deals with everything
// concurrent.

#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "absl/status/status.h"
#include "engine/search/searcher.h"
#include "engine/uci/commands.h"
#include "engine/uci/handicap.h"
#include "engine/uci/options.h"
#include "engine/uci/own_book.h"
#include "engine/uci/replies.h"

namespace basil {

class Session {
 public:
  explicit Session(Output& output);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  // Any command but `isready`, `stop`, `ponderhit`, `quit` and a searching
  // `go`. `command` is in lower case. Long work may ask `stop` whether to give
  // up.
  absl::Status Execute(absl::string_view command, Words arguments,
                       const std::function<bool()>& stop);

  // Searches, calls `hold`, and sends the last `info` and the `bestmove`.
  void Go(const GoCommand& go, const SearchSignals& signals,
          const std::function<void()>& hold);

 private:
  void DeclareOptions();
  void Forget();
  absl::Status SelectEvaluator(absl::string_view name);
  absl::Status SelectEvalFile(absl::string_view path);
  absl::Status SelectTablebase(absl::string_view folders);
  void DropDamagedTablebase();

  absl::Status SetPosition(Words arguments);
  absl::Status Perft(absl::string_view depth_text,
                     const std::function<bool()>& stop);
  absl::Status Bench(Words arguments, const std::function<bool()>& stop);
  void Display();
  void Announce(const Model& model);
  Limits LimitsFor(const GoCommand& go);

  Output& output_;
  Options options_;
  std::shared_ptr<const Model> model_;
  // What plays again when EvalFile is emptied.
  std::string evaluator_option_;
  // Takes the place of the built-in model of its kind.
  std::shared_ptr<const Model> file_model_;
  // The model that searched last, unless another has been selected since.
  const Model* announced_ = nullptr;
  Searcher searcher_;
  OwnBook book_;
  Handicap handicap_;
  // Nothing after a refused `position`, lest a move be given for the one
  // before.
  std::optional<Game> game_ = Game();

  Variant variant_ = Variant::kStandard;
  bool show_wdl_ = false;
  int lines_ = 1;
  int tablebase_pieces_ = kMaxTablebasePieces;
  Milliseconds overhead_{10};
};

// What `help` and --help print.
absl::string_view UciHelp();

}  // namespace basil
