#include "engine/uci/session.h"

#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/base/status_macros.h"
#include "engine/board/movegen.h"
#include "engine/board/perft.h"
#include "engine/io/line_reader.h"
#include "engine/notation/move_text.h"
#include "engine/search/bench.h"
#include "engine/search/counters.h"
#include "engine/uci/genfens.h"
#include "engine/version.h"

namespace basil {
namespace {

constexpr absl::string_view kNoPosition =
    "there is no position: the last one was refused";

}  // namespace

absl::string_view UciHelp() {
  return R"(Basil, a UCI chess engine. Add it to a GUI, or type commands at it.

Usage: basil [COMMAND...]    With commands, runs them and exits.

Besides those of the UCI protocol:
  bench [DEPTH]                 Search fixed positions; print nodes and speed
  counts                        Show what searches did, in a counting build
  d                             Show the board and its FEN
  eval                          Show the evaluation and what it is made of
  go perft DEPTH                Count move sequences, by first move
  genfens N seed S book None    Print N random balanced openings

Example: basil "position startpos moves e2e4" "go depth 15"

These tools come with it, each installed as basil-NAME and with its own --help:
  review, book                  Explain the mistakes in games; build opening books
  match, epd, perft             Measure engines
  datagen, data                 Generate self-play games; inspect and convert them
  train, improve                Train a network once, or grow one by self-play
  tune, spsa, wdl               Fit handcrafted weights, search parameters and win chances)";
}

Session::Session(Output& output)
    : output_(output), engine_([&output](absl::string_view message) {
        output.SendInfo(message);
      }) {}

absl::Status Session::Execute(absl::string_view command, Words arguments,
                              const std::function<bool()>& stop) {
  if (command == "position") return SetPosition(arguments);
  if (command == "bench") return Bench(arguments, stop);
  if (command == "counts") {
    if (!kCounting)
      return absl::FailedPreconditionError(
          "counts needs an engine built with --config=counting");
    output_.Send(SearchCounters::TakeReport());
    return absl::OkStatus();
  }
  if (command == "genfens")
    return GenerateFens(arguments, engine_.model(), output_,
                        engine_.hash_megabytes());
  if (command == "setoption") {
    ASSIGN_OR_RETURN(const OptionChange change, ParseSetOption(arguments));
    return engine_.SetOption(change.name, change.value);
  }
  if (!has_position_ &&
      (command == "go" || command == "d" || command == "eval")) {
    return absl::FailedPreconditionError(kNoPosition);
  }
  if (command == "go") return Perft(TextOf(arguments.subspan(1)), stop);

  if (command == "uci") {
    output_.Send(absl::StrCat("id name Basil ", kVersion,
                              "\nid author the Basil project\n",
                              engine_.options().Declarations(), "uciok"));
  } else if (command == "ucinewgame") {
    engine_.NewGame();
  } else if (command == "d") {
    Display();
  } else if (command == "eval") {
    output_.Send(FormatExplanation(engine_.model()->Explain(position())));
  } else if (command == "version") {
    output_.Send(absl::StrCat("Basil ", kVersion));
  } else if (command == "help") {
    output_.Send(UciHelp());
  } else if (command != "debug" && command != "register") {
    return absl::InvalidArgumentError(
        absl::StrCat("unknown command ", Quoted(command), "; try 'help'"));
  }
  return absl::OkStatus();
}

absl::Status Session::SetPosition(Words arguments) {
  has_position_ = false;
  ASSIGN_OR_RETURN(Game game, ParsePosition(arguments, engine_.variant()));
  engine_.SetPosition(std::move(game));
  has_position_ = true;
  return absl::OkStatus();
}

void Session::Go(const GoCommand& go, const SearchSignals& signals,
                 const std::function<void()>& hold) {
  for (const std::string& fault : go.faults) output_.SendInfo(fault);
  if (!has_position_) {
    output_.SendInfo(kNoPosition);
    hold();
    return output_.Send(FormatBestMove({}, engine_.variant()));
  }
  const auto report = [&](const SearchResult& result) {
    output_.Send(FormatInfo(result, {.variant = engine_.variant(),
                                     .chances = engine_.chances(),
                                     .material = MaterialOf(position()),
                                     .show_wdl = engine_.show_wdl()}));
  };
  const SearchResult result =
      engine_.Go({LimitsFor(go), go.infinite}, signals, report);
  // Whoever waits wants to see the result, and whoever pondered has dropped it.
  if (go.infinite || signals.pondering) report(result);
  hold();
  report(result);
  output_.Send(FormatBestMove(result, engine_.variant()));
}

Limits Session::LimitsFor(const GoCommand& go) {
  Limits limits = go.LimitsFor(position().turn());
  for (const std::string& text : go.search_moves) {
    const absl::StatusOr<Move> move = ParseUciMove(position(), text);
    limits.search_moves.push_back(move.value_or(kNoMove));
    if (!move.ok())
      output_.SendInfo(absl::StrCat("searchmoves: ", move.status().message()));
  }
  return limits;
}

absl::Status Session::Perft(absl::string_view depth_text,
                            const std::function<bool()>& stop) {
  ASSIGN_OR_RETURN(const int depth,
                   ParseBounded("perft depth", depth_text, 1, kMaxPerftDepth));
  uint64_t total = 0;
  for (const Move move : LegalMoves(position())) {
    const std::optional<uint64_t> count = PerftInPieces(
        position().After(move), depth - 1, [&](uint64_t) { return !stop(); });
    if (!count) return absl::CancelledError("perft was stopped");
    output_.Send(absl::StrCat(ToUci(move, engine_.variant()), ": ", *count));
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
  signals.on_poll = [&] { signals.stop = stop(); };
  const BenchResult bench = RunBench(
      engine_.model(), depth,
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
  const FenStyle style = engine_.variant() == Variant::kChess960
                             ? FenStyle::kShredder
                             : FenStyle::kXFen;
  output_.Send(absl::StrFormat("%s\nFen: %s\nKey: %016X", Diagram(position()),
                               ToFen(position(), style), position().key()));
}

}  // namespace basil
