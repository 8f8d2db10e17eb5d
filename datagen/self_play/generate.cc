#include "datagen/self_play/generate.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>
#include <tuple>
#include <utility>

#include "absl/strings/escaping.h"
#include "absl/strings/str_format.h"
#include "datagen/format/record.h"
#include "datagen/self_play/game_generator.h"
#include "datagen/self_play/shard.h"
#include "engine/base/status_macros.h"
#include "engine/notation/fen.h"
#include "engine/run/progress.h"
#include "engine/run/run_folder.h"
#include "engine/version.h"
#include "eval/nnue/nnue.h"

namespace basil {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kPollInterval(50);
constexpr std::chrono::seconds kSyncInterval(10);

// Cuts short the rare iteration that explodes.
constexpr uint64_t kHardNodeFactor = 8;

DatagenOptions WithDefaults(DatagenOptions options) {
  const auto fill = [](auto& option, auto value) {
    if (!option) option = value;
  };
  if (const auto earlier = StoredHeader(options.folder, options.shard_index)) {
    fill(options.seed, earlier->seed());
    fill(options.random_plies, earlier->settings().random_plies());
    fill(options.plausible_plies, earlier->settings().plausible_plies());
    fill(options.double_chess960_share,
         earlier->settings().double_chess960_share());
    fill(options.endings_share, earlier->settings().endings_share());
    fill(options.middlegames_share, earlier->settings().middlegames_share());
  }
  const bool own_openings = options.book.empty() && !options.engine;
  fill(options.seed, FreshSeed());
  fill(options.plausible_plies, own_openings ? 16 : 0);
  fill(options.random_plies,
       options.plausible_plies > 0 || !options.book.empty() ? 2 : 8);
  fill(options.double_chess960_share,
       own_openings && options.chess960_share == 0 ? kDoubleChess960Share : 0);
  fill(options.endings_share,
       options.plausible_plies > 0 && options.book.empty()
           ? std::clamp(
                 1 - options.chess960_share - *options.double_chess960_share,
                 0.0, kEndingsShare)
           : 0);
  fill(options.middlegames_share, 0);
  return options;
}

absl::Status CheckOptions(const DatagenOptions& options) {
  const AdjudicationRules& rules = options.adjudication;
  const std::tuple<const char*, double, int, int> ranges[] = {
      {"threads", options.threads, 1, 1024},
      {"the number of shards", options.shard_count, 1, 99'999},
      {"the shard's index", options.shard_index, 0, options.shard_count - 1},
      {"nodes", options.nodes, 1, 10'000'000},
      {"hash", options.hash_mb, 1, 1024},
      {"plausible_plies", *options.plausible_plies, 0, 100},
      {"random_plies", *options.random_plies, 0, 100},
      {"max_opening_score", options.max_opening_score, 0, kStoredMateScore},
      {"chess960", options.chess960_share, 0, 1},
      {"double_chess960", *options.double_chess960_share, 0, 1},
      {"endings", *options.endings_share, 0, 1},
      {"middlegames", *options.middlegames_share, 0, 1},
      {"the sum of chess960, double_chess960 and endings",
       options.chess960_share + *options.double_chess960_share +
           *options.endings_share,
       0, 1},
      {"win_score", rules.win_score, 1, kStoredMateScore},
      {"win_plies", rules.win_plies, 0, 1000},
      {"draw_score", rules.draw_score, 0, kStoredMateScore},
      {"draw_plies", rules.draw_plies, 0, 1000},
      {"draw_after_ply", rules.draw_after_ply, 0, 10'000},
  };
  for (const auto& [name, value, min, max] : ranges) {
    if (value >= min && value <= max) continue;
    return absl::InvalidArgumentError(absl::StrFormat(
        "%s must be from %d to %d, not %.10g", name, min, max, value));
  }
  if (options.engine && *options.plausible_plies > 0) {
    return absl::InvalidArgumentError(
        "plausible_plies needs Basil's evaluator; give another engine a book");
  }
  if (*options.endings_share > 0 && *options.plausible_plies == 0)
    return absl::InvalidArgumentError("endings needs plausible_plies");
  if (*options.random_plies + *options.plausible_plies == 0 &&
      options.book.empty() &&
      options.chess960_share + *options.double_chess960_share == 0) {
    return absl::InvalidArgumentError(
        "with no random plies, book or Chess960, every game would be the same");
  }
  return absl::OkStatus();
}

void DescribePlayer(const DatagenOptions& options, data::Header& header) {
  if (const std::optional<OutsideEngine>& engine = options.engine) {
    header.set_engine(absl::CHexEscape(engine->name));
    header.set_uci_engine(engine->description);
    header.add_outside_sources(engine->name);
    return;
  }
  header.set_engine(absl::StrFormat("Basil %s", kVersion));
  header.set_engine_signature(EngineSignature(options.model));
  header.set_evaluator(options.model->name());
  header.set_evaluator_fingerprint(options.model->fingerprint());
  if (const Network* network = NetworkOf(*options.model)) {
    for (const std::string& source : network->provenance.outside_sources)
      header.add_outside_sources(source);
  }
  data::Settings& settings = *header.mutable_settings();
  settings.set_nodes(options.nodes);
  settings.set_hard_nodes(kHardNodeFactor * options.nodes);
  settings.set_hash_mb(options.hash_mb);
}

data::Header HeaderFor(const DatagenOptions& options) {
  data::Header header;
  header.set_format_version(kDataFormatVersion);
  DescribePlayer(options, header);
  header.set_seed(*options.seed);
  header.set_shard_index(options.shard_index);
  header.set_shard_count(options.shard_count);

  data::Settings& settings = *header.mutable_settings();
  settings.set_plausible_plies(*options.plausible_plies);
  settings.set_random_plies(*options.random_plies);
  settings.set_max_opening_score(options.max_opening_score);
  settings.set_chess960_share(options.chess960_share);
  settings.set_double_chess960_share(*options.double_chess960_share);
  settings.set_endings_share(*options.endings_share);
  settings.set_middlegames_share(*options.middlegames_share);
  settings.set_book_positions(options.book.size());
  for (const Position& position : options.book) {
    settings.set_book_checksum(
        Crc32(ToFen(position), settings.book_checksum()));
  }
  settings.set_win_score(options.adjudication.win_score);
  settings.set_win_plies(options.adjudication.win_plies);
  settings.set_draw_score(options.adjudication.draw_score);
  settings.set_draw_plies(options.adjudication.draw_plies);
  settings.set_draw_after_ply(options.adjudication.draw_after_ply);
  if (options.tablebase) {
    settings.set_tablebase_pieces(options.tablebase->max_pieces());
    settings.set_tablebase_checksum(options.tablebase->checksum());
  }
  return header;
}

// Hands game numbers to the threads, and writes their games in the same order.
class Run {
 public:
  Run(const DatagenOptions& options, const data::Header& header, Shard shard)
      : options_(options),
        header_(header),
        shard_(std::move(shard)),
        next_number_(options.shard_index) {
    stop_ = HasEnoughPositions();
  }

  // The body of each thread.
  void Work();
  // Returns early, with true, once every thread has ended.
  bool WaitBriefly();
  void Stop() { stop_ = true; }
  absl::Status Sync() { return shard_.Sync(); }

  DatagenReport Report();
  // Only after the threads have ended.
  absl::Status status() const {
    return status_.ok() && faults_.last_failed() && shard_.positions() == 0
               ? absl::AbortedError("the engine failed in every game")
               : status_;
  }

 private:
  std::unique_ptr<SelfPlayer> NewPlayer();
  std::optional<uint64_t> TakeNumber();
  void Deliver(uint64_t number, absl::StatusOr<StoredGame> game);
  absl::Status GiveUp(uint64_t number, absl::string_view fault);

  // This shard's part of a total for the whole run.
  uint64_t ShareOf(uint64_t total) const {
    const uint64_t count = options_.shard_count;
    return total / count + std::cmp_less(options_.shard_index, total % count);
  }
  bool HasEnoughPositions() const {
    return options_.budget.positions &&
           shard_.positions() >= ShareOf(*options_.budget.positions);
  }
  std::optional<double> SecondsLeft(const DatagenReport& report) const;

  const DatagenOptions& options_;
  const data::Header& header_;
  const Clock::time_point start_ = Clock::now();
  std::atomic<bool> stop_;

  std::mutex mutex_;  // Guards all below.
  std::condition_variable thread_ended_;
  int ended_threads_ = 0;
  Shard shard_;
  uint64_t next_number_;
  // The games handed out and not yet written, with those that are complete.
  std::map<uint64_t, std::optional<StoredGame>> pending_;
  bool all_handed_out_ = false;
  FaultCount faults_;
  uint64_t new_games_ = 0;
  uint64_t new_positions_ = 0;
  absl::Status status_;
};

std::unique_ptr<SelfPlayer> Run::NewPlayer() {
  if (!options_.engine)
    return NewSearchSelfPlayer(options_.model, header_.settings());
  const std::lock_guard lock(mutex_);
  return options_.engine->create();
}

void Run::Work() {
  GameGenerator player(
      NewPlayer(), header_, options_.book, options_.tablebase.get(),
      options_.engine ? nullptr : options_.model->NewEvaluator());
  while (const std::optional<uint64_t> number = TakeNumber()) {
    Deliver(*number, player.Play(*number, stop_));
  }
  const std::lock_guard lock(mutex_);
  ++ended_threads_;
  thread_ended_.notify_one();
}

bool Run::WaitBriefly() {
  std::unique_lock lock(mutex_);
  return thread_ended_.wait_for(lock, kPollInterval, [this] {
    return ended_threads_ == options_.threads;
  });
}

std::optional<uint64_t> Run::TakeNumber() {
  const std::lock_guard lock(mutex_);
  while (shard_.HadGame(next_number_)) next_number_ += options_.shard_count;
  all_handed_out_ = next_number_ >= options_.budget.games.value_or(UINT64_MAX);
  if (stop_ || all_handed_out_) return std::nullopt;
  pending_[next_number_] = std::nullopt;
  return std::exchange(next_number_, next_number_ + options_.shard_count);
}

absl::Status Run::GiveUp(uint64_t number, absl::string_view fault) {
  pending_.erase(number);
  if (options_.on_fault)
    options_.on_fault(absl::StrFormat("game %d is lost: %s", number, fault));
  return faults_.AddGame(true);
}

void Run::Deliver(uint64_t number, absl::StatusOr<StoredGame> game) {
  const std::lock_guard lock(mutex_);
  // A child process may notice Ctrl-C before the caller does.
  if (absl::IsCancelled(game.status())) Stop();
  if (stop_) return;
  status_ = absl::IsAborted(game.status())
                ? GiveUp(number, game.status().message())
                : game.status();
  if (game.ok()) {
    faults_.AddGame(false).IgnoreError();
    pending_[number] = *std::move(game);
  }
  while (status_.ok() && !HasEnoughPositions() && !pending_.empty()) {
    const std::optional<StoredGame>& oldest = pending_.begin()->second;
    if (!oldest) break;
    status_ = shard_.Add(*oldest);
    ++new_games_;
    new_positions_ += oldest->plies.size();
    pending_.erase(pending_.begin());
  }
  if (!status_.ok() || HasEnoughPositions()) Stop();
}

DatagenReport Run::Report() {
  const std::lock_guard lock(mutex_);
  DatagenReport report;
  report.path = shard_.path();
  report.seed = header_.seed();
  report.positions = shard_.positions();
  report.results = shard_.results();
  report.games_without_result = shard_.games_without_result();
  report.new_games = new_games_;
  report.new_positions = new_positions_;
  report.seconds = std::chrono::duration<double>(Clock::now() - start_).count();
  const std::optional<double> time_limit = options_.budget.seconds;
  report.finished = (all_handed_out_ && pending_.empty()) ||
                    HasEnoughPositions() ||
                    (time_limit && report.seconds >= *time_limit);
  if (!report.finished) report.seconds_left = SecondsLeft(report);
  return report;
}

std::optional<double> Run::SecondsLeft(const DatagenReport& report) const {
  const DatagenBudget& budget = options_.budget;
  std::optional<double> left;
  if (budget.seconds) left = *budget.seconds - report.seconds;
  const auto consider = [&](std::optional<uint64_t> total, double done,
                            double done_now) {
    if (!total || done_now == 0) return;
    const double to_do = static_cast<double>(ShareOf(*total)) - done;
    const double seconds = std::max(0.0, to_do) * report.seconds / done_now;
    left = std::min(seconds, left.value_or(seconds));
  };
  consider(budget.games, report.games(), report.new_games);
  consider(budget.positions, report.positions, report.new_positions);
  return left;
}

absl::Status Supervise(
    Run& run, const std::function<bool(const DatagenReport&)>& keep_going) {
  Clock::time_point last_sync = Clock::now();
  do {
    const DatagenReport report = run.Report();
    if (report.finished || (keep_going && !keep_going(report))) break;
    if (Clock::now() - last_sync >= kSyncInterval) {
      RETURN_IF_ERROR(run.Sync());
      last_sync = Clock::now();
    }
  } while (!run.WaitBriefly());
  return absl::OkStatus();
}

}  // namespace

std::string DatagenReport::ToString() const {
  const auto percent = [&](Result result) {
    return 100.0 * results[static_cast<int>(result)] /
           std::max<uint64_t>(finished_games(), 1);
  };
  std::string line = absl::StrFormat(
      "%d games (+%.0f%% =%.0f%% -%.0f%%), %d positions", games(),
      percent(Result::kWhiteWins), percent(Result::kDraw),
      percent(Result::kBlackWins), positions);
  if (new_positions > 0) {
    absl::StrAppendFormat(&line, ", %.0f/s", new_positions / seconds);
  }
  if (seconds_left) {
    absl::StrAppendFormat(&line, ", %s left", FormatSeconds(*seconds_left));
  }
  return line;
}

absl::StatusOr<DatagenReport> GenerateGames(
    const DatagenOptions& given,
    const std::function<bool(const DatagenReport&)>& keep_going) {
  const DatagenOptions options = WithDefaults(given);
  RETURN_IF_ERROR(CheckOptions(options));
  const data::Header header = HeaderFor(options);
  ASSIGN_OR_RETURN(
      Shard shard,
      Shard::Open(options.folder,
                  {header, options.engine ? nullptr : options.model.get(),
                   given.seed.has_value()}));

  Run run(options, header, std::move(shard));
  std::vector<std::thread> threads(options.threads);
  for (std::thread& thread : threads) thread = std::thread(&Run::Work, &run);
  absl::Status status = Supervise(run, keep_going);
  run.Stop();
  for (std::thread& thread : threads) thread.join();

  status.Update(run.status());
  status.Update(run.Sync());
  RETURN_IF_ERROR(status);
  return run.Report();
}

}  // namespace basil
