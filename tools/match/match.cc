#include "tools/match/match.h"

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "engine/base/status_macros.h"
#include "engine/base/threads.h"

namespace basil {
namespace {

using EnginePair = std::array<std::unique_ptr<UciEngine>, 2>;

// 0 for the first engine and 1 for the second.
int EngineOf(Color color, const MatchGame& game) {
  return color == game.first_color ? 0 : 1;
}

std::string ClockTag(const EngineSpec& spec) {
  return spec.limits.clock ? TimeControlText(*spec.limits.clock) : "-";
}

void AddTags(const EngineSpec& white, const EngineSpec& black, int64_t number,
             PgnGame& record) {
  record.SetTag("Event", "Engine match");
  record.SetTag("Date",
                absl::FormatTime("%Y.%m.%d", absl::Now(), absl::UTCTimeZone()));
  record.SetTag("Round", absl::StrCat(number + 1));
  record.SetTag("White", white.name);
  record.SetTag("Black", black.name);
  if (white.limits.clock == black.limits.clock) {
    record.SetTag("TimeControl", ClockTag(white));
  } else {
    record.SetTag("WhiteTimeControl", ClockTag(white));
    record.SetTag("BlackTimeControl", ClockTag(black));
  }
}

class Match {
 public:
  Match(const MatchPlan& plan, MatchScore& score, const GameObserver& observer)
      : plan_(plan),
        played_earlier_(score.numbers),
        score_(score),
        observer_(observer) {}

  absl::Status Run() {
    const auto tables =
        static_cast<int>(std::min<int64_t>(plan_.concurrency, plan_.games));
    over_ = IsDecided();
    RunOnThreads(tables, [this](int) { Work(); });
    return status_;
  }

 private:
  void Work() {
    EnginePair engines;
    for (int64_t number; !over_ && (number = next_game_++) < plan_.games;) {
      if (!played_earlier_.contains(number)) Record(Play(number, engines));
    }
  }

  absl::StatusOr<MatchGame> Play(int64_t number, EnginePair& engines) const {
    const Position start =
        plan_.openings.Get(plan_.paired ? number / 2 : number);
    MatchGame game;
    game.number = number;
    game.first_color =
        plan_.paired && number % 2 ? ~start.turn() : start.turn();

    std::array<UciSeat, 2> players;
    for (const Color color : kColors) {
      const EngineSpec& spec = plan_.engines[EngineOf(color, game)];
      std::unique_ptr<UciEngine>& engine = engines[EngineOf(color, game)];
      if (!engine) {
        ASSIGN_OR_RETURN(engine,
                         UciEngine::Start(spec, plan_.openings.variant(),
                                          plan_.rules.timeout));
      }
      players[color] = {&spec, engine.get()};
    }
    ASSIGN_OR_RETURN(static_cast<PlayedGame&>(game),
                     PlayGame(players, start, plan_.rules, over_));
    if (IsFault(game.termination))
      engines[EngineOf(game.loser(), game)].reset();
    game.record.variant = plan_.openings.variant();
    AddTags(*players[kWhite].spec, *players[kBlack].spec, number, game.record);
    return game;
  }

  // Games that end after the verdict are dropped, or they might undo it.
  void Record(const absl::StatusOr<MatchGame>& game) {
    const std::lock_guard lock(mutex_);
    if (over_) return;
    if (game.ok()) score_.Add(*game, plan_.paired);
    status_ = game.ok() ? observer_(*game) : game.status();
    over_ = !status_.ok() || IsDecided();
  }

  bool IsDecided() const {
    return plan_.sprt && plan_.sprt->Judge(score_.pairs) != Sprt::kUndecided;
  }

  const MatchPlan& plan_;
  const std::set<int64_t> played_earlier_;
  std::atomic<int64_t> next_game_ = 0;
  std::atomic<bool> over_ = false;

  std::mutex mutex_;  // Guards the rest.
  MatchScore& score_;
  const GameObserver& observer_;
  absl::Status status_;
};

}  // namespace

void MatchScore::Add(const MatchGame& game, bool paired) {
  numbers.insert(game.number);
  const int points = HalfPoints(*game.record.result, game.first_color);
  ++(points == 2 ? wins : points == 1 ? draws : losses);

  const int termination = static_cast<int>(game.termination);
  ++terminations[termination];
  if (points != 1) ++losses_by_engine[points == 0 ? 0 : 1][termination];
  for (const Color color : kColors) {
    searches[EngineOf(color, game)].Add(game.searches[color]);
  }

  if (!paired) return;
  if (const auto other = half_played_pairs.extract(game.number / 2)) {
    ++pairs[other.mapped() + points];
  } else {
    half_played_pairs[game.number / 2] = points;
  }
}

absl::Status RunMatch(const MatchPlan& plan, MatchScore& score,
                      const GameObserver& observer) {
  return Match(plan, score, observer).Run();
}

}  // namespace basil
