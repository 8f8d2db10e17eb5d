#include "engine/uci/session.h"

#include <algorithm>
#include <string>
#include <thread>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/base/status_macros.h"
#include "engine/board/movegen.h"
#include "engine/board/perft.h"
#include "engine/io/line_reader.h"
#include "engine/notation/move_text.h"
#include "engine/search/bench.h"
#include "engine/search/tuning.h"
#include "engine/tablebase/syzygy.h"
#include "engine/uci/genfens.h"
#include "engine/version.h"
#include "eval/models/models.h"

namespace basil {
namespace {

constexpr absl::string_view kNoPosition =
    "there is no position: the last one was refused";

// A book move is searched just enough to have a score and a reply to ponder on.
constexpr int kBookMoveDepth = 6;

}  // namespace

absl::string_view UciHelp() {
  return R"(Basil, a UCI chess engine. Add it to a GUI, or type commands at it.

Usage: basil [COMMAND...]    With commands, runs them and exits.

Besides those of the UCI protocol:
  bench [DEPTH]                 Search fixed positions; print nodes and speed
  d                             Show the board and its FEN
  eval                          Show the evaluation and what it is made of
  go perft DEPTH                Count move sequences, by first move
  genfens N seed S book None    Print N random balanced openings

Example: basil "position startpos moves e2e4" "go depth 15")";
}

Session::Session(Output& output)
    : output_(output),
      model_(LoadModel(kDefaultModel).value()),
      evaluator_option_(kDefaultModel),
      searcher_(model_) {
  DeclareOptions();
}

void Session::DeclareOptions() {
  options_.AddSpin("Hash", Searcher::kDefaultHashMegabytes, 1,
                   Table::kMaxMegabytes, [this](int megabytes) {
                     if (searcher_.SetHashSize(megabytes))
                       return absl::OkStatus();
                     return absl::ResourceExhaustedError(
                         absl::StrCat("cannot allocate ", megabytes, " MB"));
                   });
  options_.AddButton("Clear Hash", [this] {
    Forget();
    return absl::OkStatus();
  });
  options_.AddSpin("Threads", 1, 1, Searcher::kMaxThreads, [this](int count) {
    searcher_.SetThreads(count);
    if (searcher_.threads() < count) {
      output_.SendInfo(absl::StrCat("the system has no room for ", count,
                                    " threads; using ", searcher_.threads()));
    }
    return absl::OkStatus();
  });
  options_.AddSpin("Move Overhead", static_cast<int>(overhead_.count()), 0,
                   60'000, Assign(overhead_));
  // It only tells the GUI that it may send `go ponder`.
  options_.AddCheck("Ponder", false, [](bool) { return absl::OkStatus(); });
  options_.AddSpin("MultiPV", lines_, 1, 256, Assign(lines_));
  options_.AddCheck("UCI_Chess960", false, [this](bool on) {
    variant_ = on ? Variant::kChess960 : Variant::kStandard;
    return absl::OkStatus();
  });
  options_.AddCombo("Evaluator", kDefaultModel,
                    {kModelNames.begin(), kModelNames.end()},
                    [this](absl::string_view name) {
                      evaluator_option_ = std::string(name);
                      return SelectEvaluator(name);
                    });
  options_.AddString("EvalFile", [this](absl::string_view path) {
    return SelectEvalFile(path);
  });
  book_.DeclareOptions(options_, output_);
  options_.AddString("SyzygyPath", [this](absl::string_view folders) {
    return SelectTablebase(folders);
  });
  options_.AddSpin("SyzygyProbeLimit", tablebase_pieces_, 0,
                   kMaxTablebasePieces, Assign(tablebase_pieces_));
  options_.AddCheck("UCI_ShowWDL", show_wdl_, Assign(show_wdl_));
  handicap_.DeclareOptions(options_, &output_);
  // Options are set on the thread that searches, and so reach its values.
  for (int i = 0; const Tunable& tunable : Tunables()) {
    options_.AddSpin(tunable.name, tunable.initial, tunable.min, tunable.max,
                     [index = i++](int value) {
                       *Tunables()[index].value = value;
                       return absl::OkStatus();
                     });
  }
}

void Session::Forget() {
  searcher_.Clear();
  handicap_.Clear();
}

absl::Status Session::SelectEvaluator(absl::string_view name) {
  if (file_model_ && file_model_->name() == name) {
    model_ = file_model_;
  } else {
    ASSIGN_OR_RETURN(model_, LoadModel(name));
  }
  searcher_.SetModel(model_);
  announced_ = nullptr;
  return absl::OkStatus();
}

absl::Status Session::SelectEvalFile(absl::string_view path) {
  if (path.empty()) {
    file_model_.reset();
    return SelectEvaluator(evaluator_option_);
  }
  ASSIGN_OR_RETURN(file_model_, LoadModel(path));
  output_.SendInfo("loaded " + file_model_->description());
  return SelectEvaluator(file_model_->name());
}

absl::Status Session::SelectTablebase(absl::string_view folders) {
  std::shared_ptr<const Tablebase> tablebase;
  if (!folders.empty()) {
    ASSIGN_OR_RETURN(tablebase, OpenSyzygy(folders));
    output_.SendInfo(absl::StrCat("loaded Syzygy tables of up to ",
                                  tablebase->max_pieces(), " pieces"));
  }
  searcher_.SetTablebase(std::move(tablebase));
  DropDamagedTablebase();
  return absl::OkStatus();
}

void Session::DropDamagedTablebase() {
  const Tablebase* tablebase = searcher_.tablebase();
  if (!tablebase || tablebase->status().ok()) return;
  output_.SendInfo(absl::StrCat(tablebase->status().message(),
                                "; playing on without tables"));
  searcher_.SetTablebase(nullptr);
}

absl::Status Session::Execute(absl::string_view command, Words arguments,
                              const std::function<bool()>& stop) {
  if (command == "position") return SetPosition(arguments);
  if (command == "bench") return Bench(arguments, stop);
  if (command == "genfens") return GenerateFens(arguments, model_, output_);
  if (command == "setoption") {
    ASSIGN_OR_RETURN(const OptionChange change, ParseSetOption(arguments));
    return options_.Set(change.name, change.value);
  }
  if (!game_ && (command == "go" || command == "d" || command == "eval")) {
    return absl::FailedPreconditionError(kNoPosition);
  }
  if (command == "go") return Perft(TextOf(arguments.subspan(1)), stop);

  if (command == "uci") {
    output_.Send(absl::StrCat("id name Basil ", kVersion,
                              "\nid author the Basil project\n",
                              options_.Declarations(), "uciok"));
  } else if (command == "ucinewgame") {
    Forget();
  } else if (command == "d") {
    Display();
  } else if (command == "eval") {
    output_.Send(FormatExplanation(model_->Explain(game_->position())));
  } else if (command == "help") {
    output_.Send(UciHelp());
  } else if (command != "debug" && command != "register") {
    return absl::InvalidArgumentError(
        absl::StrCat("unknown command ", Quoted(command), "; try 'help'"));
  }
  return absl::OkStatus();
}

absl::Status Session::SetPosition(Words arguments) {
  game_.reset();
  ASSIGN_OR_RETURN(game_, ParsePosition(arguments, variant_));
  return absl::OkStatus();
}

void Session::Go(const GoCommand& go, const SearchSignals& signals,
                 const std::function<void()>& hold) {
  for (const std::string& fault : go.faults) output_.SendInfo(fault);
  if (!game_) {
    output_.SendInfo(kNoPosition);
    hold();
    return output_.Send(FormatBestMove({}, variant_));
  }
  const bool weakened = handicap_.enabled() && !go.IsEndless();
  const Model& model = weakened ? handicap_.model() : *model_;
  Announce(model);
  const InfoStyle style = {.variant = variant_,
                           .chances = WdlModelOf(model.name()),
                           .material = MaterialOf(game_->position()),
                           .show_wdl = show_wdl_};
  const auto report = [&](const SearchResult& result) {
    output_.Send(FormatInfo(result, style));
  };
  const Limits limits = LimitsFor(go);
  const SearchResult result =
      weakened ? handicap_.Search(*game_, limits, signals)
               : searcher_.Search(*game_, limits, signals, report);
  DropDamagedTablebase();
  // Whoever waits wants to see the result, and whoever pondered has dropped it.
  if (go.infinite || signals.pondering) report(result);
  hold();
  report(result);
  output_.Send(FormatBestMove(result, variant_));
}

void Session::Announce(const Model& model) {
  if (std::exchange(announced_, &model) == &model) return;
  output_.SendInfo("evaluating with " + model.description());
}

Limits Session::LimitsFor(const GoCommand& go) {
  Limits limits = go.LimitsFor(game_->position().turn());
  limits.overhead = overhead_;
  limits.lines = lines_;
  limits.tablebase_pieces = tablebase_pieces_;
  if (const std::optional<Move> move = book_.Choose(*game_, go, lines_)) {
    output_.SendInfo("book move " + ToUci(*move, variant_));
    limits.search_moves = {*move};
    limits.depth = std::min(limits.depth.value_or(kMaxDepth), kBookMoveDepth);
  }
  for (const std::string& text : go.search_moves) {
    const absl::StatusOr<Move> move = ParseUciMove(game_->position(), text);
    if (move.ok()) {
      limits.search_moves.push_back(*move);
    } else {
      output_.SendInfo(absl::StrCat("searchmoves: ", move.status().message()));
    }
  }
  return limits;
}

absl::Status Session::Perft(absl::string_view depth_text,
                            const std::function<bool()>& stop) {
  ASSIGN_OR_RETURN(const int depth,
                   ParseBounded("perft depth", depth_text, 1, kMaxPerftDepth));
  uint64_t total = 0;
  for (const Move move : LegalMoves(game_->position())) {
    const std::optional<uint64_t> count =
        PerftInPieces(game_->position().After(move), depth - 1,
                      [&](uint64_t) { return !stop(); });
    if (!count) return absl::CancelledError("perft was stopped");
    output_.Send(absl::StrCat(ToUci(move, variant_), ": ", *count));
    total += *count;
  }
  output_.Send(absl::StrCat("\nNodes searched: ", total));
  return absl::OkStatus();
}

absl::Status Session::Bench(Words arguments,
                            const std::function<bool()>& stop) {
  int depth = kBenchDepth;
  if (!arguments.empty()) {
    ASSIGN_OR_RETURN(
        depth, ParseBounded("bench depth", TextOf(arguments), 1, kMaxDepth));
  }
  SearchSignals signals;
  const std::jthread watcher([&](const std::stop_token& done) {
    while (!done.stop_requested() && !(signals.stop = stop())) {
      std::this_thread::sleep_for(Milliseconds(5));
    }
  });
  const BenchResult bench = RunBench(
      model_, depth,
      [&](const Position& position, const SearchResult& result) {
        output_.Send(absl::StrFormat("%9d  %-5s  %s", result.nodes,
                                     ToUci(result.best_move), ToFen(position)));
      },
      signals);
  if (signals.stop) return absl::CancelledError("bench was stopped");
  output_.Send(
      absl::StrCat(bench.nodes, " nodes ", bench.nodes_per_second, " nps"));
  return absl::OkStatus();
}

void Session::Display() {
  const Position& position = game_->position();
  const FenStyle style =
      variant_ == Variant::kChess960 ? FenStyle::kShredder : FenStyle::kXFen;
  output_.Send(absl::StrFormat("%s\nFen: %s\nKey: %016X", Diagram(position),
                               ToFen(position, style), position.key()));
}

}  // namespace basil
