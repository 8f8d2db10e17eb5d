#include "engine/arena/match.h"

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "engine/base/check.h"
#include "engine/base/status_macros.h"
#include "engine/base/thread_team.h"

namespace basil {
namespace {

using RunningEngines = std::map<const EngineSpec*, std::unique_ptr<UciEngine>>;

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
  Match(const MatchPlan& plan, std::span<MatchScore> scores,
        const GameObserver& observer)
      : plan_(plan),
        pairings_(plan.Pairings()),
        scores_(scores),
        observer_(observer) {
    for (const MatchScore& score : scores)
      played_earlier_.push_back(score.numbers);
  }

  absl::Status Run() {
    const auto tables = static_cast<int>(std::min<int64_t>(
        plan_.concurrency, plan_.games * std::ssize(pairings_)));
    over_ = IsDecided();
    ThreadTeam(tables).Run([this](int table) { Work(table); });
    return status_;
  }

 private:
  void Work(int table) {
    RunningEngines engines;
    while (!over_) {
      const int64_t turn = next_turn_++;
      const int64_t round = turn / 2 / std::ssize(pairings_);
      if (2 * round >= plan_.games) break;
      const int64_t number = 2 * round + turn % 2;
      const auto pairing = static_cast<int>(turn / 2 % std::ssize(pairings_));
      if (number < plan_.games && !played_earlier_[pairing].contains(number))
        Record(Play(pairing, number, table, engines));
    }
  }

  absl::StatusOr<MatchGame> Play(int pairing, int64_t number, int table,
                                 RunningEngines& engines) const {
    const Pairing& specs = pairings_[pairing];
    std::erase_if(engines, [&](const auto& running) {
      return running.first != specs[0] && running.first != specs[1];
    });
    const Position start = plan_.openings.Get(
        plan_.first_opening + (plan_.paired ? number / 2 : number));
    MatchGame game;
    game.number = number;
    game.pairing = pairing;
    game.first_color =
        plan_.paired && number % 2 ? ~start.turn() : start.turn();

    std::array<UciSeat, 2> players;
    for (const Color color : kColors) {
      const EngineSpec& spec = *specs[EngineOf(color, game)];
      std::unique_ptr<UciEngine>& engine = engines[&spec];
      if (!engine) {
        ASSIGN_OR_RETURN(
            engine, UciEngine::Start(spec, plan_.openings.variant(),
                                     plan_.rules.timeout,
                                     Labelled(plan_.log, spec, table + 1)));
      }
      players[color] = {&spec, engine.get()};
    }
    ASSIGN_OR_RETURN(static_cast<PlayedGame&>(game),
                     PlayGame(players, start, plan_.rules, over_));
    if (game.at_fault) engines.erase(players[*game.at_fault].spec);
    game.record.variant = plan_.openings.variant();
    AddTags(*players[kWhite].spec, *players[kBlack].spec, number, game.record);
    return game;
  }

  // Games that end after the verdict are dropped, or they might undo it.
  void Record(const absl::StatusOr<MatchGame>& game) {
    const std::lock_guard lock(mutex_);
    if (over_) return;
    if (game.ok()) scores_[game->pairing].Add(*game, plan_.paired);
    status_ = game.ok() ? observer_(*game) : game.status();
    over_ = !status_.ok() || IsDecided();
  }

  bool IsDecided() const {
    return plan_.sprt &&
           plan_.sprt->Judge(scores_[0].pairs) != Sprt::kUndecided;
  }

  const MatchPlan& plan_;
  const std::vector<Pairing> pairings_;
  std::vector<std::set<int64_t>> played_earlier_;
  std::atomic<int64_t> next_turn_ = 0;
  std::atomic<bool> over_ = false;

  std::mutex mutex_;  // Guards the rest.
  std::span<MatchScore> scores_;
  const GameObserver& observer_;
  absl::Status status_;
};

}  // namespace

std::vector<EngineSpec> MatchPlan::AllEngines() const {
  std::vector<EngineSpec> all = {engines[0], engines[1]};
  all.insert(all.end(), more_engines.begin(), more_engines.end());
  return all;
}

std::vector<Pairing> MatchPlan::Pairings() const {
  const auto engine = [&](size_t i) {
    return i < 2 ? &engines[i] : &more_engines[i - 2];
  };
  std::vector<Pairing> pairings;
  for (size_t second = 1; second < 2 + more_engines.size(); ++second) {
    for (size_t first = 0; first < (gauntlet ? 1 : second); ++first)
      pairings.push_back({engine(first), engine(second)});
  }
  return pairings;
}

void MatchScore::Add(const MatchGame& game, bool paired) {
  numbers.insert(game.number);
  const int points = HalfPoints(*game.record.result, game.first_color);
  ++(points == 2 ? wins : points == 1 ? draws : losses);

  const int termination = static_cast<int>(game.termination);
  ++terminations[termination];
  if (game.at_fault) ++faults[EngineOf(*game.at_fault, game)][termination];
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
  return RunMatches(plan, {&score, 1}, observer);
}

absl::Status RunMatches(const MatchPlan& plan, std::span<MatchScore> scores,
                        const GameObserver& observer) {
  BASIL_CHECK(scores.size() == plan.Pairings().size());
  return Match(plan, scores, observer).Run();
}

}  // namespace basil
