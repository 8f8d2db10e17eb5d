#include "engine/arena/referee.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/base/status_macros.h"
#include "engine/io/line_reader.h"
#include "engine/notation/move_text.h"
#include "engine/pgn/score_comment.h"

namespace basil {
namespace {

// How often a pondering engine's output is read, lest its pipe fill.
constexpr Seconds kPollInterval{0.05};

// The values of PGN's Termination tag.
absl::string_view TerminationTag(Ending termination) {
  if (termination < Ending::kAdjudicatedWin) return "normal";
  if (!IsFault(termination)) return "adjudication";
  if (termination == Ending::kTimeLoss) return "time forfeit";
  if (termination == Ending::kIllegalMove) return "rules infraction";
  return "abandoned";
}

std::string MoveComment(const SearchReport& report) {
  const std::string time = absl::StrFormat("%.3fs", report.elapsed.count());
  if (!report.score) return time;
  return absl::StrCat(SearchComment(*report.score, report.depth), " ", time);
}

// What the two players of a game share.
struct Board {
  const GameRules& rules;
  const std::atomic<bool>& abandon;
  PlayedGame played = {};
  // A fault may come to light between turns, or during the opponent's.
  std::optional<Forfeit> forfeit = {};
};

// Each step of a turn returns whether the game goes on.
class UciPlayer final : public Player {
 public:
  UciPlayer(UciSeat seat, Color color, Board& board)
      : spec_(*seat.spec),
        engine_(*seat.engine),
        color_(color),
        board_(board) {}

  bool NewGame(UciPlayer& opponent) {
    opponent_ = &opponent;
    if (control()) remaining_ = control()->base;
    return Check(engine_.NewGame());
  }

  Turn TakeTurn(const Game& game) override {
    Turn turn;
    if (!board_.forfeit && StartSearch(game) && AwaitMove() && ChargeClock())
      turn = ReadMove(game.position());
    turn.forfeit = board_.forfeit;
    return turn;
  }

  void Ponder(const Game& game) override {
    if (!spec_.Enables("Ponder")) return;
    const auto reply =
        ParseUciMove(game.position(), engine_.report().ponder_move);
    if (!reply.ok()) return;
    Game foreseen = game;
    foreseen.Play(*reply);
    if (foreseen.outcome()) return;
    expected_ = *reply;
    GoRequest request = Request();
    request.ponder = true;
    Check(engine_.Go(foreseen, request));
  }

 private:
  const std::optional<TimeControl>& control() const {
    return spec_.limits.clock;
  }

  bool StartSearch(const Game& game) {
    const Move expected = std::exchange(expected_, kNoMove);
    if (engine_.searching() && expected == game.moves().back())
      return Check(engine_.PonderHit());
    return Check(engine_.Stop()) && Check(engine_.Go(game, Request()));
  }

  bool AwaitMove() {
    const Seconds movetime = std::chrono::milliseconds(spec_.limits.movetime);
    const Seconds allowed = control() ? remaining_ + board_.rules.time_margin
                                      : movetime + board_.rules.timeout;
    const Instant deadline = Now() + allowed;
    while (true) {
      const Instant until = std::min(deadline, Now() + kPollInterval);
      if (board_.abandon || !Check(engine_.Listen(until))) return false;
      if (!engine_.searching()) return true;
      if (Now() >= deadline) break;
      if (!opponent_->Check(opponent_->engine_.Listen(Now()))) return false;
    }
    // An engine that still answers has only lost on time.
    if (control()) return Check(engine_.Stop());
    return Lose(Ending::kHang,
                absl::StrCat("no move within ", allowed.count(), " s"));
  }

  bool ChargeClock() {
    if (!control()) return true;
    remaining_ -= engine_.report().elapsed;
    if (remaining_ < -board_.rules.time_margin) {
      return Lose(Ending::kTimeLoss,
                  absl::StrFormat("%.1f ms over", -1000 * remaining_.count()));
    }
    remaining_ = std::max(remaining_, Seconds(0)) + control()->increment;
    if (control()->moves && ++moves_made_ % control()->moves == 0)
      remaining_ += control()->base;
    return true;
  }

  Turn ReadMove(const Position& position) {
    const SearchReport& report = engine_.report();
    const auto move = ParseUciMove(position, report.best_move);
    if (!move.ok()) {
      Lose(Ending::kIllegalMove,
           absl::StrCat(Quoted(report.best_move), " in ", ToFen(position)));
      return {};
    }
    board_.played.record.main_line.moves.push_back(
        {.move = *move, .comments = {MoveComment(report)}});
    board_.played.searches[color_].Add(report);
    board_.played.scores.push_back(report.score);
    if (!report.score) return {*move};
    return {*move, report.score->Centipawns(ReportedScore::kMaxValue)};
  }

  GoRequest Request() const {
    GoRequest request = {.limits = spec_.limits};
    if (!control()) return request;
    GameClocks& clocks = request.clocks.emplace();
    for (const Color color : kColors) {
      // Engines expect two clocks, even against an opponent that has none.
      const UciPlayer& shown =
          color != color_ && opponent_->control() ? *opponent_ : *this;
      clocks.remaining[color] = shown.remaining_;
      clocks.increment[color] = shown.control()->increment;
    }
    if (const int moves = control()->moves)
      clocks.moves_to_go = moves - moves_made_ % moves;
    return request;
  }

  bool Check(const absl::Status& status) {
    if (status.ok() || absl::IsCancelled(status)) return status.ok();
    return Lose(
        absl::IsDeadlineExceeded(status) ? Ending::kHang : Ending::kCrash,
        status.message());
  }

  bool Lose(Ending fault, absl::string_view details) {
    board_.forfeit = {color_, fault,
                      absl::StrCat(" by ", spec_.name, ": ", details)};
    return false;
  }

  const EngineSpec& spec_;
  UciEngine& engine_;
  const Color color_;
  Board& board_;
  UciPlayer* opponent_ = nullptr;
  Seconds remaining_{0};
  int moves_made_ = 0;
  Move expected_ = kNoMove;  // The reply that it is pondering on.
};

}  // namespace

absl::StatusOr<PlayedGame> PlayGame(const std::array<UciSeat, 2>& seats,
                                    const Position& start,
                                    const GameRules& rules,
                                    const std::atomic<bool>& abandon) {
  Board board = {rules, abandon};
  UciPlayer white(seats[kWhite], kWhite, board);
  UciPlayer black(seats[kBlack], kBlack, board);
  const bool ready = white.NewGame(black) && black.NewGame(white);
  ASSIGN_OR_RETURN(
      const FinishedGame finished,
      PlayGame({&white, &black}, start,
               Adjudication{rules.adjudication, rules.tablebase.get()},
               [&] { return !ready && !board.forfeit; }));

  PlayedGame& played = board.played;
  played.termination = finished.outcome.ending;
  played.reason = EndingName(played.termination);
  if (finished.forfeit) {
    played.at_fault = finished.forfeit->loser;
    played.reason += finished.forfeit->details;
    if (finished.outcome.result == Result::kDraw)
      played.reason += ", but the opponent cannot mate";
  }
  played.record.start = start;
  played.record.result = finished.outcome.result;
  played.record.SetTag("Termination", TerminationTag(played.termination));
  played.record.main_line.LastComments().push_back(played.reason);
  return std::move(played);
}

}  // namespace basil
