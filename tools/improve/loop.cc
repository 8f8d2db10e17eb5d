#include "tools/improve/loop.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/base/random.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "engine/io/input.h"
#include "eval/models/models.h"
#include "eval/nnue/network_file.h"
#include "eval/nnue/nnue.h"
#include "tools/duel/duel.h"
#include "tools/improve/folder.h"
#include "tools/improve/game_settings.h"
#include "tools/improve/page.h"
#include "tools/improve/promotion.h"
#include "tools/improve/workers.h"

namespace basil {
namespace {

using improve::Round;
using ModelPtr = std::shared_ptr<const Model>;

// Labels without noise bear longer steps.
constexpr float kImitationRate = 0.003F;

class Loop {
 public:
  Loop(const ImproveOptions& options, const ImproveHooks& hooks, RunFolder run)
      : options_(options),
        hooks_(hooks),
        folder_(std::move(run)),
        desk_(options.folder) {}

  absl::Status Open() {
    const std::string& start = options_.start;
    ASSIGN_OR_RETURN(const bool begun, folder_.Load());
    RETURN_IF_ERROR(desk_.Open({.force = options_.force}));
    if (!begun) {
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
      RETURN_IF_ERROR(desk_.Post({folder_.Inside(SelfPlayer()), options_.nodes,
                                  options_.hash_megabytes}));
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
  uint64_t seed() const { return Random(options_.seed, number()).Next(); }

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

  Architecture CandidateShape() const {
    Architecture shape =
        options_.shape.AppliedTo(options_.training.architecture);
    const Network* parent = NetworkOf(*learner_);
    if (!parent) return shape;
    const int width = std::max(shape.width, parent->architecture.width);
    shape = options_.shape.AppliedTo(parent->architecture);
    shape.width = width;
    return shape;
  }

  bool Beat(const std::string& line) {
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
    DatagenOptions games = GameSettings();
    ASSIGN_OR_RETURN(games.model, LoadModel(SelfPlayer()));
    games.threads = options_.threads;
    games.nodes = options_.nodes;
    games.hash_mb = options_.hash_megabytes;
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
            desk_.Collect(handed_in, options_.window, hooks_.on_notice);
        collected = more.status();
        others += more.value_or(0);
        next_look = std::chrono::steady_clock::now() + std::chrono::seconds(2);
      }
      std::string line = so_far.ToString();
      if (others > 0)
        absl::StrAppend(&line, ", and ", others, " more positions");
      return collected.ok() && others + so_far.positions < wanted && Beat(line);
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
    const auto heartbeat = [&](const std::string& line) { return Beat(line); };
    absl::StatusOr<TrainReport> report = Train(training, heartbeat);
    if (!absl::IsFailedPrecondition(report.status())) return report;
    hooks_.on_notice(absl::StrCat(
        "round ", number(), " trains afresh, as its settings have changed"));
    std::remove(
        absl::StrCat(training.folder, "/", kCheckpointFileName).c_str());
    return Train(training, heartbeat);
  }

  // The first network descends from an imitation of the start.
  absl::StatusOr<std::optional<Network>> Parent(TrainOptions training) {
    if (const Network* network = NetworkOf(*learner_)) return *network;
    if (options_.imitation_epochs == 0) return std::nullopt;
    training.folder = folder_.RoundPath(number(), kImitationFolder);
    training.teacher = learner_;
    training.epochs = options_.imitation_epochs;
    training.learning_rate = kImitationRate;
    ASSIGN_OR_RETURN(const TrainReport report, RunTrainer(training));
    return ReadNetwork(report.network_path);
  }

  // A starting network knows more than a few rounds' games can teach, and would
  // forget it in learning them. So steps are short until the window has filled.
  absl::StatusOr<float> LearningRate(uint64_t positions) {
    const float rate = options_.training.learning_rate;
    ASSIGN_OR_RETURN(const ModelPtr start, LoadModel(folder_.Start()));
    if (!NetworkOf(*start) || positions >= options_.window) return rate;
    if (!extra_positions_) {
      ASSIGN_OR_RETURN(extra_positions_, CountPositions(options_.extra_data));
    }
    const float filled = static_cast<float>(positions + *extra_positions_) /
                         static_cast<float>(options_.window);
    return rate * std::sqrt(std::min(filled, 1.0F));
  }

  // Whoever counts rounds expects a verdict for each.
  bool EndsWithDuel() const {
    const int every = options_.duel_every > 0            ? options_.duel_every
                      : options_.max_rounds == INT32_MAX ? 4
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
    ASSIGN_OR_RETURN(training.learning_rate, LearningRate(window.positions));
    training.architecture = CandidateShape();
    training.threads = options_.threads;
    training.seed = seed();
    ASSIGN_OR_RETURN(training.parent, Parent(training));
    ASSIGN_OR_RETURN(const TrainReport report, RunTrainer(training));
    RETURN_IF_ERROR(folder_.Publish("latest.nnue"));
    round().set_training_positions(report.positions);
    if (EndsWithDuel()) {
      round().set_stage(Round::DUELLING);
    } else {
      FinishRound(Round::TRAINED, "");
    }
    return absl::OkStatus();
  }

  Duel DuelAgainst(const ModelPtr& rival, uint64_t opening_seed) const {
    Duel duel = FairDuel(learner_, rival, options_.duel_nodes, opening_seed,
                         options_.threads);
    duel.hash_megabytes = options_.hash_megabytes;
    return duel;
  }

  // The match has a fixed length and its own openings, since a duel that stops
  // when it is won flatters the winner.
  absl::Status RateCandidate() {
    const std::string opponent =
        absl::StrCat(opponent_->name(), " ", opponent_->fingerprint());
    if (round().opponent() != opponent) round().clear_rating_pairs();
    round().set_opponent(opponent);
    const Duel duel = DuelAgainst(opponent_, ~seed());
    for (Pentanomial pairs = RatingPairsOf(round());
         CountPairs(pairs) < options_.rating_games / 2;) {
      ASSIGN_OR_RETURN(pairs,
                       PlayOn(duel, pairs, options_.rating_games, hooks_.stop));
      *round().mutable_rating_pairs() = {pairs.begin(), pairs.end()};
      Beat(absl::StrCat(DescribeMatch(pairs), " against ", opponent));
    }
    return folder_.Save();
  }

  absl::Status JudgeCandidate() {
    RETURN_IF_ERROR(RateCandidate());
    const Duel duel = DuelAgainst(champion_, seed());
    if (round().equal_time() != duel.equal_time) round().clear_pairs();
    round().set_equal_time(duel.equal_time);
    Pentanomial pairs = PairsOf(round());
    DuelVerdict verdict;
    while ((verdict = JudgeDuel(pairs, options_.duel_games)) ==
           DuelVerdict::kPlayOn) {
      ASSIGN_OR_RETURN(pairs,
                       PlayOn(duel, pairs, options_.duel_games, hooks_.stop));
      *round().mutable_pairs() = {pairs.begin(), pairs.end()};
      Beat(DescribeDuel(round()));
    }
    const bool won = verdict == DuelVerdict::kPromote;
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
    // Programs read the lines of duels, so the others are not among them.
    (stage == Round::TRAINED ? hooks_.on_notice : hooks_.on_round)(line);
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
    ASSIGN_OR_RETURN(const std::vector<std::string> lines,
                     folder_.Shrink(*options_.disk_bytes, inputs));
    for (const std::string& line : lines) hooks_.on_notice(line);
    return absl::OkStatus();
  }

  const ImproveOptions& options_;
  const ImproveHooks& hooks_;
  ImproveFolder folder_;
  const WorkerDesk desk_;
  ModelPtr champion_;
  ModelPtr learner_;
  ModelPtr opponent_;
  std::optional<uint64_t> extra_positions_;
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
