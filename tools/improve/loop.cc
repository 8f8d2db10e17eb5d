#include "tools/improve/loop.h"

#include <algorithm>
#include <chrono>
#include <numeric>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "datagen/format/reader.h"
#include "engine/base/random.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "eval/models/models.h"
#include "eval/nnue/network_file.h"
#include "eval/nnue/nnue.h"
#include "eval/nnue/sealed_message.h"
#include "tools/duel/duel.h"
#include "tools/improve/page.h"

namespace basil {
namespace {

using improve::Round;

constexpr SealedFormat kFormat = {"basil-history", 1};
constexpr const char* kStartFile = "start.eval";
// Labels without noise bear longer steps.
constexpr float kImitationRate = 0.003F;
constexpr Sprt kDuelTest = {.elo0 = 0, .elo1 = 20};

class Loop {
 public:
  Loop(const ImproveOptions& options, const ImproveHooks& hooks)
      : options_(options), hooks_(hooks) {}

  absl::Status Open() {
    const std::string path = Path("history.bin");
    const absl::StatusOr<std::string> bytes = ReadFile(path, 1 << 24);
    if (absl::IsNotFound(bytes.status())) return Begin();
    RETURN_IF_ERROR(bytes.status());
    return InFile(path, kFormat.Open(*bytes, history_));
  }

  absl::Status Run() {
    while (!hooks_.stop()) {
      if (number() == 0 || round().stage() >= Round::REJECTED) {
        if (number() >= options_.max_rounds) break;
        history_.add_rounds();
      }
      ASSIGN_OR_RETURN(champion_, LoadModel(Champion()));
      absl::Status status = round().stage() == Round::GENERATING ? Generate()
                            : round().stage() == Round::TRAINING
                                ? TrainCandidate()
                                : PlayDuel();
      if (!absl::IsCancelled(status)) RETURN_IF_ERROR(status);
      RETURN_IF_ERROR(Save());
    }
    return absl::OkStatus();
  }

  const improve::History& history() const { return history_; }

 private:
  using Clock = std::chrono::steady_clock;

  int number() const { return history_.rounds_size(); }
  Round& round() { return *history_.mutable_rounds(number() - 1); }
  uint64_t seed() const { return Random(options_.seed, number()).Next(); }

  std::string Path(absl::string_view name) const {
    return absl::StrCat(options_.folder, "/", name);
  }
  std::string RoundPath(int round_number, absl::string_view name = "") const {
    return Path(absl::StrFormat("round-%03d/%s", round_number, name));
  }

  std::string Champion() const {
    for (int earlier = number(); earlier > 0; --earlier) {
      if (history_.rounds(earlier - 1).stage() == Round::PROMOTED) {
        return RoundPath(earlier, kNetworkFileName);
      }
    }
    return history_.start() == kStartFile ? Path(kStartFile) : history_.start();
  }

  absl::Status Copy(const std::string& from, absl::string_view name) const {
    ASSIGN_OR_RETURN(const std::string bytes, ReadFile(from, kMaxNetworkBytes));
    return WriteFile(Path(name), bytes);
  }

  // A starting file is copied in, so that the folder stands alone.
  absl::Status Begin() {
    ASSIGN_OR_RETURN(const auto start, LoadModel(options_.start));
    const bool built_in = absl::EqualsIgnoreCase(options_.start, start->name());
    if (!built_in) RETURN_IF_ERROR(Copy(options_.start, kStartFile));
    history_.set_start(built_in ? start->name() : kStartFile);
    return Save();
  }

  void CountTime() {
    const Clock::time_point now = Clock::now();
    const std::chrono::duration<double> spent =
        now - std::exchange(counted_, now);
    history_.set_seconds(history_.seconds() + spent.count());
  }

  absl::Status Save() {
    CountTime();
    RETURN_IF_ERROR(WriteFile(Path("history.bin"), kFormat.Seal(history_)));
    return WriteFile(Path("index.html"), HistoryPage(history_));
  }

  bool Beat(const std::string& line) {
    hooks_.on_progress(absl::StrCat("round ", number(), ": ", line));
    // Only the hours are at stake; the save that ends the stage reports any
    // fault.
    if (Clock::now() - counted_ > std::chrono::minutes(1)) Save().IgnoreError();
    return !hooks_.stop();
  }

  absl::Status Generate() {
    const uint64_t learnt =
        number() > 1 ? history_.rounds(number() - 2).training_positions() : 0;
    DatagenOptions games;
    games.folder = RoundPath(number(), "games");
    games.model = champion_;
    games.budget.positions = std::max(
        options_.positions,
        static_cast<uint64_t>(options_.growth * static_cast<double>(learnt)));
    games.threads = options_.threads;
    games.seed = seed();
    games.nodes = options_.nodes;
    ASSIGN_OR_RETURN(const DatagenReport report,
                     GenerateGames(games, [&](const DatagenReport& so_far) {
                       return Beat(so_far.ToString());
                     }));
    round().set_new_positions(report.positions);
    if (report.finished) round().set_stage(Round::TRAINING);
    return absl::OkStatus();
  }

  absl::StatusOr<TrainReport> RunTrainer(const TrainOptions& training) {
    return Train(training, [&](const std::string& line) { return Beat(line); });
  }

  // Until a network is champion, candidates descend from an imitation of the
  // evaluator that is.
  absl::StatusOr<std::optional<Network>> Parent(TrainOptions training) {
    if (const auto* nnue = dynamic_cast<const NnueModel*>(champion_.get())) {
      return nnue->network();
    }
    if (number() > 1)
      return ReadNetwork(RoundPath(number() - 1, kNetworkFileName));
    if (options_.imitation_epochs == 0) return std::nullopt;
    training.folder = RoundPath(number(), "imitation");
    training.teacher = champion_;
    training.epochs = options_.imitation_epochs;
    training.learning_rate = kImitationRate;
    ASSIGN_OR_RETURN(const TrainReport report, RunTrainer(training));
    return ReadNetwork(report.network_path);
  }

  absl::Status TrainCandidate() {
    TrainOptions training = options_.training;
    training.folder = RoundPath(number());
    training.data = options_.extra_data;
    for (int earlier = 1; earlier <= number(); ++earlier) {
      training.data.push_back(RoundPath(earlier, "games"));
    }
    training.threads = options_.threads;
    training.seed = seed();
    ASSIGN_OR_RETURN(training.parent, Parent(training));
    if (training.parent) {
      const int width = training.architecture.width;
      training.architecture = training.parent->architecture;
      training.architecture.width =
          std::max(width, training.architecture.width);
    }
    ASSIGN_OR_RETURN(const TrainReport report, RunTrainer(training));
    round().set_training_positions(report.positions);
    round().set_stage(Round::DUELLING);
    return absl::OkStatus();
  }

  // One batch of pairs, and the verdict if that settles it.
  absl::Status PlayDuel() {
    const std::string path = RoundPath(number(), kNetworkFileName);
    ASSIGN_OR_RETURN(const auto candidate, LoadModel(path));
    const uint64_t nodes = options_.duel_nodes;
    const Duel duel = {{candidate, champion_},
                       {.nodes = 20 * nodes, .soft_nodes = nodes},
                       seed(),
                       options_.threads};
    Pentanomial pairs = PairsOf(round());
    const int64_t played = std::reduce(pairs.begin(), pairs.end());
    const int64_t left = options_.duel_games / 2 - played;
    const auto count =
        static_cast<int>(std::clamp<int64_t>(left, 0, 10L * options_.threads));
    const std::optional<Pentanomial> batch =
        duel.PlayPairs(played, count, hooks_.stop);
    if (!batch) return absl::OkStatus();
    std::ranges::transform(pairs, *batch, pairs.begin(), std::plus());
    *round().mutable_pairs() = {pairs.begin(), pairs.end()};
    Beat(DescribeDuel(round()));

    const Sprt::Verdict verdict = kDuelTest.Judge(pairs);
    if (verdict == Sprt::kUndecided && count < left) return absl::OkStatus();
    // Undecided at the end, it must lead by one standard error.
    const EloEstimate lead = CautiousElo(pairs);
    const bool won =
        verdict == Sprt::kAcceptElo1 ||
        (verdict == Sprt::kUndecided && lead.elo > lead.error() / 2);
    if (won) RETURN_IF_ERROR(Copy(path, "champion.nnue"));
    CountTime();
    round().set_stage(won ? Round::PROMOTED : Round::REJECTED);
    round().set_seconds(history_.seconds());
    hooks_.on_round(absl::StrCat(
        "round ", number(), ": ", round().training_positions(), " positions, ",
        DescribeDuel(round()), won ? ", promoted" : ", rejected"));
    return absl::OkStatus();
  }

  const ImproveOptions& options_;
  const ImproveHooks& hooks_;
  improve::History history_;
  std::shared_ptr<const Model> champion_;
  Clock::time_point counted_ = Clock::now();
};

}  // namespace

absl::StatusOr<improve::History> Improve(const ImproveOptions& options,
                                         const ImproveHooks& hooks) {
  RETURN_IF_ERROR(CheckArchitecture(options.training.architecture));
  RETURN_IF_ERROR(ListFiles(options.extra_data).status());
  RETURN_IF_ERROR(CreateFolder(options.folder));
  ASSIGN_OR_RETURN(const File lock, OpenLocked(options.folder + "/lock"));
  Loop loop(options, hooks);
  RETURN_IF_ERROR(loop.Open());
  RETURN_IF_ERROR(loop.Run());
  return loop.history();
}

}  // namespace basil
