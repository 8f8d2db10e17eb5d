#include "datagen/uci_self_player.h"

#include <memory>
#include <utility>

#include "absl/strings/str_cat.h"
#include "datagen/foreign/reported_score.h"
#include "engine/arena/referee.h"
#include "engine/base/status_macros.h"

namespace basil {
namespace {

FinishedGame WithStoredScores(const PlayedGame& played) {
  FinishedGame finished = {
      .game = Game(played.record.start),
      .outcome = {*played.record.result, played.termination}};
  for (size_t ply = 0;
       const std::optional<ReportedScore> score : played.scores) {
    const Color mover = finished.game.position().turn();
    std::optional<int>& stored = finished.white_scores.emplace_back();
    if (score) stored = ToStored(mover == kWhite ? *score : -*score, mover);
    finished.game.Play(played.record.main_line.moves[ply++].move);
  }
  return finished;
}

class UciSelfPlayer final : public SelfPlayer {
 public:
  UciSelfPlayer(EngineSpec spec, Variant variant, Seconds timeout,
                std::unique_ptr<UciEngine> engine)
      : spec_(std::move(spec)),
        variant_(variant),
        timeout_(timeout),
        engine_(std::move(engine)) {}

  absl::Status NewGame() override {
    if (!engine_) {
      ASSIGN_OR_RETURN(engine_, UciEngine::Start(spec_, variant_, timeout_));
    }
    return Checked(engine_->NewGame());
  }

  absl::StatusOr<int> Assess(const Position& opening) override {
    const absl::Status status =
        engine_->Search(Game(opening), spec_.limits, timeout_);
    if (absl::IsDeadlineExceeded(status) && spec_.limits.nodes > 0) {
      return Fault(absl::StrCat(
          spec_.name, ": ", status.message(),
          "; if it does not know `go nodes`, give it depth= or movetime="));
    }
    RETURN_IF_ERROR(Checked(status));
    const std::optional<ReportedScore> score = engine_->report().score;
    if (!score) return Fault(spec_.name + " gave no score");
    return score->Centipawns(kStoredMateScore);
  }

  absl::StatusOr<FinishedGame> Play(const Position& opening,
                                    const Adjudication& adjudication,
                                    const std::atomic<bool>& stop) override {
    const GameRules rules = {
        .adjudication = adjudication.by_scores,
        .tablebase = {adjudication.tablebase, [](const Tablebase*) {}},
        .timeout = timeout_};
    const UciSeat seat = {&spec_, engine_.get()};
    ASSIGN_OR_RETURN(const PlayedGame played,
                     PlayGame({seat, seat}, opening, rules, stop));
    if (IsFault(played.termination)) return Fault(played.reason);
    return WithStoredScores(played);
  }

 private:
  absl::Status Checked(const absl::Status& status) {
    if (status.ok() || absl::IsCancelled(status)) return status;
    return Fault(absl::StrCat(spec_.name, ": ", status.message()));
  }

  absl::Status Fault(absl::string_view cause) {
    engine_.reset();
    return absl::AbortedError(cause);
  }

  const EngineSpec spec_;
  const Variant variant_;
  const Seconds timeout_;
  std::unique_ptr<UciEngine> engine_;
};

}  // namespace

absl::StatusOr<OutsideEngine> UciSelfPlay(const EngineSpec& spec,
                                          Variant variant, Seconds timeout,
                                          std::ostream& log) {
  if (spec.Enables("Ponder")) {
    return absl::InvalidArgumentError(
        "an engine that plays both sides cannot ponder");
  }
  ASSIGN_OR_RETURN(auto engine, TryEngine(spec, variant, timeout, log));
  const std::string name =
      engine->own_name().empty() ? spec.name : engine->own_name();
  const auto first =
      std::make_shared<std::unique_ptr<UciEngine>>(std::move(engine));
  return OutsideEngine{name, DescribeEngines({&spec, 1}), [=] {
                         return std::make_unique<UciSelfPlayer>(
                             spec, variant, timeout, std::move(*first));
                       }};
}

}  // namespace basil
