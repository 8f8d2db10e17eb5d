#include "tools/match/referee.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/io/line_reader.h"
#include "engine/notation/move_text.h"
#include "engine/pgn/score_comment.h"

namespace basil {
namespace {

// How often a pondering engine's output is read, lest its pipe fill.
constexpr Seconds kListeningSpell{0.05};

Termination TerminationOf(Ending ending) {
  static_assert(static_cast<int>(Ending::kRepetition) ==
                static_cast<int>(Termination::kRepetition));
  return static_cast<Termination>(ending);
}

// The values of PGN's Termination tag.
absl::string_view TerminationTag(Termination termination) {
  if (termination < Termination::kAdjudicatedWin) return "normal";
  if (!IsFault(termination)) return "adjudication";
  if (termination == Termination::kTimeLoss) return "time forfeit";
  if (termination == Termination::kIllegalMove) return "rules infraction";
  return "abandoned";
}

std::string MoveComment(const SearchReport& report) {
  const std::string time = absl::StrFormat("%.3fs", report.elapsed.count());
  if (!report.score) return time;
  return absl::StrCat(SearchComment(*report.score, report.depth), " ", time);
}

struct Side : Player {
  const std::optional<TimeControl>& control() const {
    return spec->limits.clock;
  }

  Seconds remaining{0};
  int moves_made = 0;
  Move expected = kNoMove;  // The reply that it is pondering on.
};

// Each step returns whether the game goes on.
class Referee {
 public:
  Referee(const std::array<Player, 2>& players, const Position& start,
          const GameRules& rules, const std::atomic<bool>& abandon)
      : sides_{{{players[kWhite]}, {players[kBlack]}}},
        rules_(rules),
        abandon_(abandon),
        game_(start) {
    played_.record.start = start;
    if (rules.adjudication) adjudicator_.emplace(*rules.adjudication);
  }

  absl::StatusOr<PlayedGame> Play() && {
    if (Prepare(kWhite) && Prepare(kBlack)) {
      while (PlayTurn(game_.position().turn())) {
      }
    }
    if (!played_.record.result) return absl::CancelledError("interrupted");
    return std::move(played_);
  }

 private:
  bool Prepare(Color color) {
    Side& side = sides_[color];
    if (side.control()) side.remaining = side.control()->base;
    return Check(color, side.engine->NewGame());
  }

  bool PlayTurn(Color color) {
    return StartSearch(color) && AwaitMove(color) && ChargeClock(color) &&
           MakeMove(color) && Judge(color) && StartPondering(color);
  }

  bool StartSearch(Color color) {
    Side& side = sides_[color];
    const Move expected = std::exchange(side.expected, kNoMove);
    if (side.engine->searching() && expected == game_.moves().back()) {
      return Check(color, side.engine->PonderHit());
    }
    return Check(color, side.engine->Stop()) &&
           Check(color, side.engine->Go(game_, Request(color)));
  }

  bool AwaitMove(Color color) {
    const Side& side = sides_[color];
    const Seconds movetime =
        std::chrono::milliseconds(side.spec->limits.movetime);
    const Seconds allowed = side.control() ? side.remaining + rules_.time_margin
                                           : movetime + rules_.timeout;
    const Instant deadline = Now() + allowed;
    while (true) {
      const Instant until = std::min(deadline, Now() + kListeningSpell);
      if (abandon_ || !Check(color, side.engine->Listen(until))) return false;
      if (!side.engine->searching()) return true;
      if (Now() >= deadline) break;
      if (!Check(~color, sides_[~color].engine->Listen(Now()))) return false;
    }
    // An engine that still answers has only lost on time.
    if (side.control()) return Check(color, side.engine->Stop());
    return Forfeit(color, Termination::kHang,
                   absl::StrCat("no move within ", allowed.count(), " s"));
  }

  bool ChargeClock(Color color) {
    Side& side = sides_[color];
    if (!side.control()) return true;
    const TimeControl& control = *side.control();
    side.remaining -= side.engine->report().elapsed;
    if (side.remaining < -rules_.time_margin) {
      return Forfeit(
          color, Termination::kTimeLoss,
          absl::StrFormat("%.1f ms over", -1000 * side.remaining.count()));
    }
    side.remaining = std::max(side.remaining, Seconds(0)) + control.increment;
    if (control.moves && ++side.moves_made % control.moves == 0) {
      side.remaining += control.base;
    }
    return true;
  }

  bool MakeMove(Color color) {
    const SearchReport& report = sides_[color].engine->report();
    const auto move = ParseUciMove(game_.position(), report.best_move);
    if (!move.ok()) {
      return Forfeit(color, Termination::kIllegalMove,
                     absl::StrCat(Quoted(report.best_move), " in ",
                                  ToFen(game_.position())));
    }
    game_.Play(*move);
    played_.record.main_line.moves.push_back(
        {.move = *move, .comments = {MoveComment(report)}});
    played_.searches[color].Add(report);
    return true;
  }

  bool Judge(Color mover) {
    if (const std::optional<Outcome> outcome = game_.outcome()) {
      return End(outcome->result, TerminationOf(outcome->ending));
    }
    if (rules_.tablebase) {
      const auto known = rules_.tablebase->Adjudicate(game_.position());
      if (known) return End(*known, Termination::kTablebase);
    }
    if (!adjudicator_) return true;
    std::optional<int> white_score;
    if (const auto& score = sides_[mover].engine->report().score) {
      white_score = score->Centipawns(ReportedScore::kMaxValue) *
                    (mover == kWhite ? 1 : -1);
    }
    const std::optional<Result> result = adjudicator_->Record(white_score);
    if (!result) return true;
    return End(*result, result == Result::kDraw ? Termination::kAdjudicatedDraw
                                                : Termination::kAdjudicatedWin);
  }

  bool StartPondering(Color color) {
    Side& side = sides_[color];
    if (!side.spec->Enables("Ponder")) return true;
    const auto reply =
        ParseUciMove(game_.position(), side.engine->report().ponder_move);
    if (!reply.ok()) return true;
    Game foreseen = game_;
    foreseen.Play(*reply);
    if (foreseen.outcome()) return true;
    side.expected = *reply;
    GoRequest request = Request(color);
    request.ponder = true;
    return Check(color, side.engine->Go(foreseen, request));
  }

  GoRequest Request(Color color) const {
    const Side& own = sides_[color];
    GoRequest request = {.limits = own.spec->limits};
    if (!own.control()) return request;
    GameClocks& clocks = request.clocks.emplace();
    for (const Color shown : kColors) {
      // Engines expect two clocks, even against an opponent that has none.
      const Side& side = sides_[shown].control() ? sides_[shown] : own;
      clocks.remaining[shown] = side.remaining;
      clocks.increment[shown] = side.control()->increment;
    }
    if (const int moves = own.control()->moves) {
      clocks.moves_to_go = moves - own.moves_made % moves;
    }
    return request;
  }

  bool Check(Color color, const absl::Status& status) {
    if (status.ok() || absl::IsCancelled(status)) return status.ok();
    const bool hung = absl::IsDeadlineExceeded(status);
    return Forfeit(color, hung ? Termination::kHang : Termination::kCrash,
                   status.message());
  }

  bool Forfeit(Color color, Termination fault, absl::string_view details) {
    return End(WinFor(~color), fault,
               absl::StrCat(" by ", sides_[color].spec->name, ": ", details));
  }

  bool End(Result result, Termination termination,
           absl::string_view details = "") {
    played_.termination = termination;
    played_.reason = absl::StrCat(TerminationName(termination), details);
    PgnGame& record = played_.record;
    record.result = result;
    record.SetTag("Termination", TerminationTag(termination));
    record.main_line.LastComments().push_back(played_.reason);
    return false;
  }

  std::array<Side, 2> sides_;
  const GameRules& rules_;
  const std::atomic<bool>& abandon_;
  Game game_;
  std::optional<Adjudicator> adjudicator_;
  PlayedGame played_;
};

}  // namespace

absl::string_view TerminationName(Termination termination) {
  constexpr std::array<absl::string_view, kTerminationCount> kNames = {
      "mate",
      "stalemate",
      "insufficient material",
      "fifty moves",
      "repetition",
      "adjudicated win",
      "adjudicated draw",
      "tablebase",
      "time loss",
      "illegal move",
      "crash",
      "hang"};
  return kNames[static_cast<int>(termination)];
}

absl::StatusOr<PlayedGame> PlayGame(const std::array<Player, 2>& players,
                                    const Position& start,
                                    const GameRules& rules,
                                    const std::atomic<bool>& abandon) {
  return Referee(players, start, rules, abandon).Play();
}

}  // namespace basil
