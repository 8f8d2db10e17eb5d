#include "engine/arena/game_loop.h"

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"

namespace basil {
namespace {

std::optional<Outcome> Judge(const FinishedGame& so_far,
                             const Tablebase* tablebase,
                             std::optional<Adjudicator>& adjudicator) {
  if (const std::optional<Outcome> outcome = so_far.game.outcome())
    return outcome;
  if (tablebase) {
    if (const auto result = tablebase->Adjudicate(so_far.game.position()))
      return {{*result, Ending::kTablebase}};
  }
  if (!adjudicator) return std::nullopt;
  const std::optional<Result> result = adjudicator->Record(
      so_far.white_scores.back(), Count(so_far.game.position().occupied()));
  if (!result) return std::nullopt;
  return {{*result, result == Result::kDraw ? Ending::kAdjudicatedDraw
                                            : Ending::kAdjudicatedWin}};
}

}  // namespace

absl::Status FaultCount::AddGame(bool failed) {
  constexpr int kMost = 10;
  in_a_row_ = failed ? in_a_row_ + 1 : 0;
  if (in_a_row_ < kMost) return absl::OkStatus();
  return absl::AbortedError(
      absl::StrCat("the engine failed in ", kMost, " games in a row"));
}

absl::StatusOr<FinishedGame> PlayGame(const std::array<Player*, 2>& players,
                                      const Position& start,
                                      const Adjudication& adjudication,
                                      const std::function<bool()>& stop) {
  FinishedGame played = {Game(start)};
  std::optional<Adjudicator> adjudicator(adjudication.by_scores);
  while (!stop()) {
    const Color mover = played.game.position().turn();
    Turn turn = players[mover]->TakeTurn(played.game);
    if (turn.forfeit) {
      const Color winner = ~turn.forfeit->loser;
      const bool drawn = turn.forfeit->fault == Ending::kTimeLoss &&
                         !HasMatingMaterial(played.game.position(), winner);
      played.outcome = {drawn ? Result::kDraw : WinFor(winner),
                        turn.forfeit->fault};
      played.forfeit = std::move(turn.forfeit);
      return played;
    }
    if (!turn.move) break;
    played.game.Play(turn.move);
    if (turn.score && mover == kBlack) turn.score = -*turn.score;
    played.white_scores.push_back(turn.score);

    const std::optional<Outcome> outcome =
        Judge(played, adjudication.tablebase, adjudicator);
    if (adjudication.tablebase)
      RETURN_IF_ERROR(adjudication.tablebase->status());
    if (outcome) {
      played.outcome = *outcome;
      return played;
    }
    players[mover]->Ponder(played.game);
  }
  return absl::CancelledError("interrupted");
}

}  // namespace basil
