#include "tools/data/scorer.h"

#include "absl/strings/str_cat.h"
#include "datagen/foreign/reported_score.h"
#include "engine/base/status_macros.h"
#include "engine/board/movegen.h"
#include "engine/io/interrupt.h"
#include "engine/notation/move_text.h"
#include "engine/run/run_folder.h"
#include "eval/nnue/nnue.h"
#include "tools/data/encodings.h"

namespace basil {
namespace {

constexpr int kSearchHashMegabytes = 4;
constexpr Seconds kEngineTimeout{600};
// As UCI engines show one. It is beyond any quiet score, and short of a mate.
constexpr int kStoredTablebaseWin = 20'000;

}  // namespace

void ScoreSources::Describe(data::Header& header) const {
  if (header.outside_sources().empty() && !header.source().empty())
    header.add_outside_sources("imported games");
  header.set_rescored_by(absl::StrCat(
      engine  ? DescribeEngines({&*engine, 1})
      : model ? absl::StrCat(model->name(), " ", model->fingerprint(), " at ",
                             nodes, " nodes")
              : "no search",
      tablebase ? absl::StrCat(", tables ", absl::Hex(tablebase->checksum()))
                : ""));
  if (tablebase) header.add_outside_sources("Syzygy tablebases");
  if (engine || model) {
    header.set_evaluator(engine ? "" : model->name());
    header.set_evaluator_fingerprint(engine ? "" : model->fingerprint());
  }
  if (engine) {
    header.add_outside_sources(engine->name);
  } else if (const Network* network = model ? NetworkOf(*model) : nullptr) {
    for (const std::string& source : network->provenance.outside_sources)
      header.add_outside_sources(source);
  }
}

Scorer::Scorer(const ScoreSources& sources) : sources_(sources) {
  if (sources.engine) {
    engine_.emplace(*sources.engine, kEngineTimeout);
  } else if (sources.model) {
    searcher_.emplace(sources.model, kSearchHashMegabytes);
  }
}

absl::Status Scorer::Search(const Game& game, StoredPly& ply) {
  const Color turn = ply.position.turn();
  Move best = kNoMove;
  if (searcher_) {
    const SearchResult result = searcher_->Search(
        game, {.nodes = 20 * sources_.nodes, .soft_nodes = sources_.nodes});
    ply.white_score = ForSide(turn, result.score);
    best = result.best_move;
  } else if (engine_) {
    ASSIGN_OR_RETURN(const SearchReport report, engine_->Search(game));
    const std::optional<ReportedScore> score = report.score;
    ply.white_score.reset();
    if (score)
      ply.white_score = ToStored(turn == kWhite ? *score : -*score, turn);
    best = ParseUciMove(ply.position, report.best_move).value_or(kNoMove);
  }
  if (!ply.move) ply.move = best;
  return absl::OkStatus();
}

absl::Status Scorer::Rescore(StoredGame& game) {
  if (CountLegalMoves(game.start) == 0) game.plies.clear();
  if (searcher_) searcher_->Clear();
  if (engine_) RETURN_IF_ERROR(engine_->NewGame(game.start));
  const Tablebase* tablebase = sources_.tablebase.get();
  Game replayed(game.start);
  for (StoredPly& ply : game.plies) {
    if (Interrupted()) return RunInterrupted();
    const std::optional<Result> known =
        tablebase ? tablebase->Adjudicate(ply.position) : std::nullopt;
    if (known) {
      ply.white_score = (HalfPoints(*known) - 1) * kStoredTablebaseWin;
    } else {
      RETURN_IF_ERROR(Search(replayed, ply));
    }
    if (!ply.move) ply.move = StandInMove(ply.position);
    replayed.Play(ply.move);
  }
  return tablebase ? tablebase->status() : absl::OkStatus();
}

}  // namespace basil
