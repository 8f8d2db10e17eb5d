#include "tools/data/scorer.h"

#include "absl/strings/str_cat.h"
#include "datagen/foreign/reported_score.h"
#include "datagen/format/positions.h"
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
                : "",
      every > 1 ? absl::StrCat(", every ", every, " plies") : ""));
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

absl::StatusOr<Move> Scorer::Score(const Game& game, StoredPly& ply) {
  const Color turn = ply.position.turn();
  const std::optional<Result> known =
      sources_.tablebase ? sources_.tablebase->Adjudicate(ply.position)
                         : std::nullopt;
  Move best = kNoMove;
  if (known) {
    ply.white_score = (HalfPoints(*known) - 1) * kStoredTablebaseWin;
  } else if (searcher_) {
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
  return best;
}

absl::Status Scorer::ScoreIfQuiet(const Game& game, StoredPly& ply) {
  const auto quiet_with = [&](Move move) {
    return IsQuiet(ply.position, move, ply.white_score.value_or(0));
  };
  if (quiet_with(ply.move)) {
    ASSIGN_OR_RETURN(const Move best, Score(game, ply));
    // The game keeps its own move, so no reader could tell this later.
    if (quiet_with(best)) return absl::OkStatus();
  }
  ply.white_score.reset();
  return absl::OkStatus();
}

absl::Status Scorer::Rescore(StoredGame& game) {
  if (CountLegalMoves(game.start) == 0) game.plies.clear();
  if (searcher_) searcher_->Clear();
  if (engine_) RETURN_IF_ERROR(engine_->NewGame(game.start));
  // Each game starts the count elsewhere, so that no ply or side is favoured.
  uint64_t count = game.Hash() % sources_.every;
  Game replayed(game.start);
  for (StoredPly& ply : game.plies) {
    if (Interrupted()) return RunInterrupted();
    if (sources_.every == 1) {
      RETURN_IF_ERROR(Score(replayed, ply).status());
    } else if (count++ % sources_.every == 0) {
      RETURN_IF_ERROR(ScoreIfQuiet(replayed, ply));
    } else {
      ply.white_score.reset();
    }
    if (!ply.move) ply.move = StandInMove(ply.position);
    replayed.Play(ply.move);
  }
  return sources_.tablebase ? sources_.tablebase->status() : absl::OkStatus();
}

}  // namespace basil
