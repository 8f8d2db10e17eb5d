#include "tools/improve/loop.h"

#include <algorithm>
#include <bit>
#include <chrono>
#include <cstdio>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/base/random.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "engine/io/input.h"
#include "eval/models/models.h"
#include "eval/nnue/network_file.h"
#include "eval/nnue/nnue.h"
#include "tools/improve/folder.h"
#include "tools/improve/page.h"
#include "tools/improve/work_queue.h"
#include "tools/train/real_network.h"

namespace basil {
namespace {

using improve::Round;
using ModelPtr = std::shared_ptr<const Model>;

// Labels without noise bear longer steps.
constexpr float kImitationRate = 0.003F;
// How often a position is learnt from, at most, while it is in the window. A
// network with patterns would learn games by heart in more.
constexpr uint64_t kPasses = 8;
constexpr uint64_t kPassesWithPatterns = 4;
constexpr double kSeasonedMiddlegamesShare = 0.8;

void RemoveCheckpoint(const std::string& folder) {
  std::remove(absl::StrCat(folder, "/", kCheckpointFileName).c_str());
}

class Loop {
 public:
  Loop(const ImproveOptions& options, const ImproveHooks& hooks, RunFolder run)
      : options_(options),
        hooks_(hooks),
        folder_(std::move(run)),
        queue_(options.folder) {}

  absl::Status Open() {
    const std::string& start = options_.start;
    const auto& screen = options_.training.screen;
    ASSIGN_OR_RETURN(const std::vector<std::string> extra,
                     screen ? screen->OtherFiles(options_.extra_data, {})
                            : options_.extra_data);
    ASSIGN_OR_RETURN(extra_positions_, CountPositions(extra));
    ASSIGN_OR_RETURN(const bool begun, folder_.Load());
    RETURN_IF_ERROR(queue_.Open({.force = options_.force}, options_.games));
    improve::History& stored = folder_.history();
    seed_ = options_.seed.value_or(stored.has_seed() ? stored.seed()
                                   : begun           ? 1
                                                     : FreshSeed());
    stored.set_seed(seed_);
    if (!begun) {
      if (!options_.seed) hooks_.on_notice(absl::StrCat("the seed is ", seed_));
      RETURN_IF_ERROR(
          folder_.CheckUnused({{start, options_.opponent}, options_.force}));
      return folder_.Begin(start.empty() ? ImproveOptions().start : start);
    }
    if (!start.empty() && !folder_.BeganFrom(start)) {
      hooks_.on_notice(
          absl::StrCat("--start=", start, " is not what ", options_.folder,
                       " began from, so it is not used, and the run goes on "
                       "with its own networks. To start from it and keep these "
                       "games, give another --dir and --data=",
                       options_.folder));
    }
    return absl::OkStatus();
  }

  absl::Status Run() {
    while (!hooks_.stop()) {
      if (number() == 0 || round().stage() >= Round::REJECTED) {
        if (number() >= options_.max_rounds) break;
        folder_.history().add_rounds();
      }
      RETURN_IF_ERROR(LoadModels());
      RETURN_IF_ERROR(queue_.Post(folder_.Inside(SelfPlayer()), SelfPlay()));
      const absl::Status status =
          round().stage() == Round::GENERATING ? Generate()
          : round().stage() == Round::TRAINING ? TrainCandidate()
                                               : JudgeCandidate();
      if (!absl::IsCancelled(status)) RETURN_IF_ERROR(status);
      RETURN_IF_ERROR(folder_.Save());
      if (round().stage() >= Round::REJECTED)
        RETURN_IF_ERROR(KeepWithinDiskLimit());
    }
    return absl::OkStatus();
  }

  const improve::History& history() { return folder_.history(); }

 private:
  int number() const { return folder_.rounds(); }
  Round& round() { return *folder_.history().mutable_rounds(number() - 1); }
  uint64_t seed() const { return Random(seed_, number()).Next(); }

  // Also finds a wrong opponent or shape before any game is played.
  absl::Status LoadModels() {
    ASSIGN_OR_RETURN(champion_, LoadModel(folder_.Champion()));
    ASSIGN_OR_RETURN(learner_, LoadModel(folder_.Learner()));
    ASSIGN_OR_RETURN(opponent_,
                     LoadModel(options_.opponent.empty() ? folder_.Start()
                                                         : options_.opponent));
    const Network* parent = NetworkOf(*learner_);
    return parent ? CheckGrowth(parent->architecture, CandidateShape())
                  : absl::OkStatus();
  }

  // A first network plays only once it has beaten the evaluator it learns from.
  std::string SelfPlayer() const {
    return NetworkOf(*champion_) ? folder_.Learner() : folder_.Champion();
  }

  // A seasoned network learns from scores, so it needs few games' results.
  DatagenOptions SelfPlay() const {
    DatagenOptions games = options_.games;
    const Network* network = NetworkOf(*learner_);
    if (!games.middlegames_share && network &&
        network->provenance.positions >= kSeasonedPositions) {
      games.middlegames_share = kSeasonedMiddlegamesShare;
    }
    return games;
  }

  Architecture CandidateShape() const {
    Architecture shape =
        options_.shape.AppliedTo(options_.training.architecture);
    const Network* parent = NetworkOf(*learner_);
    if (!parent) return shape;
    // Any sooner, the larger shape would learn the labels' noise.
    if (options_.shape == ArchitectureChoice() &&
        parent->architecture == DefaultArchitecture() &&
        parent->provenance.positions >= kSeasonedPositions) {
      return GrownArchitecture();
    }
    const int width = std::max(shape.width, parent->architecture.width);
    shape = options_.shape.AppliedTo(parent->architecture);
    shape.width = width;
    return shape;
  }

  bool SendHeartbeat(const std::string& line) {
    hooks_.on_progress(absl::StrCat("round ", number(), ": ", line));
    // A failed save would lose only the count of hours, and the one that ends
    // the stage reports any fault.
    if (folder_.uncounted_time() > std::chrono::minutes(1))
      folder_.Save().IgnoreError();
    return !hooks_.stop();
  }

  // Games that another build or other flags began stay as they are, and the
  // rest go into a folder beside them.
  absl::Status Generate() {
    const uint64_t learnt =
        number() > 1 ? history().rounds(number() - 2).training_positions() : 0;
    const auto wanted = std::max(
        options_.positions,
        static_cast<uint64_t>(options_.growth * static_cast<double>(learnt)));
    DatagenOptions games = SelfPlay();
    ASSIGN_OR_RETURN(games.model, LoadModel(SelfPlayer()));
    games.threads = options_.threads;
    // Positions of this round that are not in the part being played.
    uint64_t others = 0;
    const std::string handed_in = folder_.RoundPath(number(), kWorkersFolder);
    if (ListFiles({handed_in}).ok()) {
      ASSIGN_OR_RETURN(others, CountPositions({handed_in}));
    }
    absl::Status collected;
    std::chrono::steady_clock::time_point next_look;
    const auto keep_going = [&](const DatagenReport& so_far) {
      if (std::chrono::steady_clock::now() >= next_look) {
        const absl::StatusOr<uint64_t> more =
            queue_.Collect(handed_in, options_.window, hooks_.on_notice);
        collected = more.status();
        others += more.value_or(0);
        next_look = std::chrono::steady_clock::now() + std::chrono::seconds(2);
      }
      std::string line = so_far.ToString();
      if (others > 0)
        absl::StrAppend(&line, ", and ", others, " more positions");
      return collected.ok() && others + so_far.positions < wanted &&
             SendHeartbeat(line);
    };
    for (int part = 0;; ++part) {
      games.folder = folder_.GamesPath(number(), part);
      games.seed = seed() + part;
      games.budget.positions = wanted - std::min(others, wanted);
      const bool begun = ListFiles({games.folder}).ok();
      const absl::StatusOr<DatagenReport> report =
          GenerateGames(games, keep_going);
      RETURN_IF_ERROR(collected);
      if (begun && absl::IsFailedPrecondition(report.status())) {
        ASSIGN_OR_RETURN(const uint64_t kept, CountPositions({games.folder}));
        others += kept;
        continue;
      }
      RETURN_IF_ERROR(report.status());
      round().set_new_positions(others + report->positions);
      if (round().new_positions() >= wanted) round().set_stage(Round::TRAINING);
      return absl::OkStatus();
    }
  }

  // A checkpoint made with other flags or games is of no more use.
  absl::StatusOr<TrainReport> RunTrainer(const TrainOptions& training) {
    const auto heartbeat = [&](const std::string& line) {
      return SendHeartbeat(line);
    };
    absl::StatusOr<TrainReport> report = Train(training, heartbeat);
    if (!absl::IsFailedPrecondition(report.status())) return report;
    hooks_.on_notice(absl::StrCat(
        "round ", number(), " trains afresh, as its settings have changed"));
    RemoveCheckpoint(training.folder);
    return Train(training, heartbeat);
  }

  // The first network descends from an imitation of the start.
  absl::StatusOr<std::optional<Network>> Parent(TrainOptions training) {
    if (const Network* network = NetworkOf(*learner_)) return *network;
    if (options_.imitation_epochs == 0) return std::nullopt;
    training.folder = folder_.RoundPath(number(), kImitationFolder);
    training.teacher = learner_;
    training.schedule = {options_.imitation_epochs, kImitationRate};
    ASSIGN_OR_RETURN(const TrainReport report, RunTrainer(training));
    return ReadNetwork(report.network_path);
  }

  // Of the start and of every round, unless the start's is unknown.
  absl::StatusOr<std::optional<uint64_t>> Experience() {
    ASSIGN_OR_RETURN(const ModelPtr start, LoadModel(folder_.Start()));
    const Network* network = NetworkOf(*start);
    std::optional<uint64_t> positions =
        network ? network->provenance.positions : 0;
    if (!positions) return positions;
    for (const Round& played : history().rounds())
      *positions += played.new_positions();
    return *positions + extra_positions_;
  }

  // The rounds take turns at the parts of a large window.
  Slice SliceOf(uint64_t positions, const Architecture& shape) {
    constexpr uint64_t kLeastPositions = 100'000;
    const uint64_t passes =
        shape.pattern_inputs() > 0 ? kPassesWithPatterns : kPasses;
    const uint64_t most =
        std::max(passes * round().new_positions(), kLeastPositions);
    const auto count = static_cast<int>((positions + most - 1) / most);
    return {number() % count, count};
  }

  // Whoever counts rounds expects a verdict for each.
  bool EndsWithDuel() const {
    constexpr int kWidestSpacing = 8;
    const int every =
        options_.duel_every > 0 ? options_.duel_every
        : options_.max_rounds == INT32_MAX
            ? std::min<int>(std::bit_floor<unsigned>(number()), kWidestSpacing)
            : 1;
    return number() == 1 || number() % every == 0 ||
           number() == options_.max_rounds;
  }

  absl::Status TrainCandidate() {
    const ImproveFolder::Window window = folder_.NewestGames(options_.window);
    if (window.folders.empty()) {
      round().set_stage(Round::GENERATING);
      return absl::OkStatus();
    }
    TrainOptions training = options_.training;
    training.folder = folder_.RoundPath(number());
    training.data = options_.extra_data;
    training.data.insert(training.data.end(), window.folders.begin(),
                         window.folders.end());
    training.architecture = CandidateShape();
    training.threads = options_.threads;
    training.seed = seed();
    ASSIGN_OR_RETURN(training.parent, Parent(training));
    ASSIGN_OR_RETURN(const std::optional<uint64_t> experience, Experience());
    const std::string previous = folder_.LearnersRound();
    const uint64_t positions = window.positions + extra_positions_;
    training.continuation = {previous, experience, positions,
                             SliceOf(positions, training.architecture)};
    ASSIGN_OR_RETURN(const TrainReport report, RunTrainer(training));
    RETURN_IF_ERROR(folder_.Publish("latest.nnue"));
    round().set_training_positions(report.positions);
    if (training.screen) RecordScreen(report.screen_error);
    folder_.CountTime();
    if (EndsWithDuel()) {
      round().set_stage(Round::DUELLING);
    } else {
      FinishRound(Round::TRAINED, "");
    }
    RETURN_IF_ERROR(folder_.Save());
    // This round's checkpoint has taken its place.
    if (!previous.empty()) RemoveCheckpoint(previous);
    return absl::OkStatus();
  }

  void RecordScreen(double candidates_error) {
    const Screen& screen = *options_.training.screen;
    round().set_screen_checksum(screen.checksum());
    round().set_screen_error(candidates_error);
    if (const Network* parent = NetworkOf(*learner_))
      round().set_parents_screen_error(screen.Error(*parent));
  }

  absl::Status JudgeCandidate() {
    const Judge judge = {
        .candidate = learner_,
        .champion = champion_,
        .opponent = opponent_,
        .settings = options_.matches,
        .hash_megabytes = options_.games.hash_mb,
        .threads = options_.threads,
        .seed = seed(),
        .seconds = MatchSecondsLeft(history()),
        .stop = hooks_.stop,
        .on_progress = [&](const std::string& line) { SendHeartbeat(line); }};
    ASSIGN_OR_RETURN(const bool won, judge.Run(round()));
    if (won) RETURN_IF_ERROR(folder_.Publish("champion.nnue"));
    FinishRound(won ? Round::PROMOTED : Round::REJECTED,
                absl::StrCat(", ", DescribeDuel(round()),
                             won ? ", promoted" : ", rejected"));
    return absl::OkStatus();
  }

  void FinishRound(Round::Stage stage, absl::string_view outcome) {
    folder_.CountTime();
    round().set_stage(stage);
    round().set_seconds(history().seconds());
    const std::string line =
        absl::StrCat("round ", number(), ": ", round().training_positions(),
                     " positions", outcome);
    hooks_.on_round(line);
    if (round().screen_error() > 0) {
      hooks_.on_notice(absl::StrFormat("round %d: screen %.6f", number(),
                                       round().screen_error()));
    }
    if (round().rating_pairs().empty()) return;
    hooks_.on_notice(absl::StrCat("round ", number(), ": ",
                                  DescribeMatch(RatingPairsOf(round())),
                                  " against ", round().opponent()));
  }

  absl::Status KeepWithinDiskLimit() {
    if (!options_.disk_bytes) return absl::OkStatus();
    ASSIGN_OR_RETURN(std::vector<std::string> inputs,
                     ListFiles(options_.extra_data));
    inputs.insert(inputs.end(), {options_.opponent, options_.start});
    if (options_.training.screen)
      inputs.push_back(options_.training.screen->path());
    ASSIGN_OR_RETURN(const std::vector<std::string> lines,
                     folder_.Shrink(*options_.disk_bytes, inputs));
    for (const std::string& line : lines) hooks_.on_notice(line);
    return absl::OkStatus();
  }

  const ImproveOptions& options_;
  const ImproveHooks& hooks_;
  ImproveFolder folder_;
  const WorkQueue queue_;
  ModelPtr champion_;
  ModelPtr learner_;
  ModelPtr opponent_;
  uint64_t extra_positions_ = 0;
  uint64_t seed_ = 0;
};

}  // namespace

absl::StatusOr<improve::History> Improve(const ImproveOptions& options,
                                         const ImproveHooks& hooks) {
  RETURN_IF_ERROR(CheckArchitecture(
      options.shape.AppliedTo(options.training.architecture)));
  RETURN_IF_ERROR(ListFiles(options.extra_data).status());
  if (!std::ranges::all_of(options.extra_data, CanBeReadTwice)) {
    return absl::InvalidArgumentError(
        "--data is read in every round, so it cannot be a pipe");
  }
  ASSIGN_OR_RETURN(RunFolder run, RunFolder::Open(options.folder));
  Loop loop(options, hooks, std::move(run));
  RETURN_IF_ERROR(loop.Open());
  RETURN_IF_ERROR(loop.Run());
  return loop.history();
}

}  // namespace basil
