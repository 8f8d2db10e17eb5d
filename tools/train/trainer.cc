#include "tools/train/trainer.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "engine/io/sealed_message.h"
#include "engine/run/run_folder.h"
#include "eval/models/run_model.h"
#include "eval/nnue/network_file.h"
#include "eval/nnue/nnue.h"
#include "tools/lib/html/chart.h"
#include "tools/train/backprop.h"
#include "tools/train/checkpoint.h"
#include "tools/train/epoch.h"

namespace basil {
namespace {

// As --king_buckets takes them.
std::string KingBucketDigits(const Architecture& shape) {
  std::string digits;
  for (const Square king : Squares(kAllSquares)) {
    if (FileOf(king) < 4)
      digits += static_cast<char>('0' + shape.king_buckets[king] % 10);
  }
  return digits.substr(0, digits.find_last_not_of(digits.back()) + 2);
}

// The fingerprint that a run goes on under.
std::string NameInRun(const Model* model, const std::string& stored) {
  if (!model) return "";
  return MayGoOnWith(*model, stored) ? stored : model->fingerprint();
}

Settings SettingsOf(const TrainOptions& options, const Schedule& schedule,
                    const Model* parent, Settings stored) {
  const Architecture& shape = options.architecture;
  const auto text = [](auto value) { return absl::StrCat(value); };
  return {{"width", text(shape.width)},
          {"output_buckets", text(shape.output_buckets)},
          {"mirrored", text(shape.mirrored)},
          {"king_buckets", KingBucketDigits(shape)},
          {"king_bucket_table",
           absl::StrFormat("%d/%08x", shape.input_buckets(),
                           Crc32(BytesOf(shape.king_buckets)))},
          {"pawn_pairs", text(shape.pawn_pairs)},
          {"threats", text(shape.threats)},
          {"hidden", shape.hidden_widths.empty()
                         ? "0"
                         : absl::StrJoin(shape.hidden_widths, ",")},
          {"hidden_inputs",
           kHiddenInputsNames[static_cast<int>(shape.hidden_inputs)]},
          {"scale", text(options.centipawn_scale)},
          {"result_weight", text(schedule.result_weight)},
          {"lambda", text(schedule.lambda)},
          {"calibrate", text(schedule.calibrate)},
          {"epochs", text(schedule.epochs)},
          {"learning_rate", text(schedule.learning_rate)},
          {"rehearsal", text(schedule.rehearsal)},
          {"average", text(schedule.averaged_examples)},
          {"blend", text(options.blend)},
          {"batch_size", text(options.batch_size)},
          {"weight_decay", text(options.weight_decay)},
          {"held_out", text(options.held_out_share)},
          {"seed", text(options.seed)},
          {"parent", NameInRun(parent, stored["parent"])},
          {"teacher", NameInRun(options.teacher.get(), stored["teacher"])}};
}

Schedule ScheduleOf(const TrainOptions& options) {
  Schedule schedule = Schedule::Fresh();
  if (options.continuation) {
    schedule = Schedule::Endless(options.continuation->positions,
                                 options.continuation->window);
  } else if (options.parent && !options.teacher) {
    schedule = Schedule::Finishing(options.parent->provenance.positions);
  }
  schedule = options.schedule.AppliedTo(schedule);
  if (!options.parent || options.teacher) schedule.rehearsal = 0;
  if (options.teacher) schedule.calibrate = false;
  return schedule;
}

// An imitation learns nothing from the games.
std::optional<uint64_t> ExperienceAfter(const TrainOptions& options,
                                        const TrainingSet& examples) {
  if (options.continuation) return options.continuation->positions;
  const Network* source = options.teacher  ? NetworkOf(*options.teacher)
                          : options.parent ? &*options.parent
                                           : nullptr;
  const std::optional<uint64_t> before =
      source ? source->provenance.positions : 0;
  if (!before || options.teacher) return before;
  return *before + examples.positions_read();
}

// An evaluator's scores have no game behind them.
Target TargetOf(const TrainOptions& options, const Schedule& schedule) {
  if (options.teacher) return {options.centipawn_scale};
  return {options.centipawn_scale, schedule.result_weight, schedule.lambda};
}

std::string LossChart(const TrainingState& state) {
  std::vector<Series> series = {{"training", {}}, {"held out", {}}};
  for (int epoch = 0; epoch < state.epochs(); ++epoch) {
    series[0].points.push_back({epoch + 1.0, state.training_losses[epoch]});
    if (const double loss = state.held_out_losses[epoch]; loss > 0) {
      series[1].points.push_back({epoch + 1.0, loss});
    }
  }
  return LineChart(series, "epoch", "mean squared error");
}

// Spread over the held-out games, because one game's positions are alike.
std::vector<Example> SampleOf(const TrainingSet& examples) {
  constexpr size_t kEnough = 20'000;
  constexpr size_t kLeastStep = 7;
  const std::span<const Example> all = examples.held_out();
  std::vector<Example> sample;
  for (size_t i = 0; i < all.size(); i += kLeastStep + all.size() / kEnough)
    sample.push_back(all[i]);
  return sample;
}

void MeasureRounding(const RealNetwork& real, const Network& network,
                     std::span<const Example> examples, TrainReport& report) {
  const FixedRows rows(real);
  Backpropagator unrounded(real, rows);
  for (const Example& example : examples) {
    const double error =
        std::abs(1.0 * unrounded.Output(example) * network.centipawn_scale -
                 ReferenceScore(network, example.ToSetup()));
    report.mean_rounding_centipawns +=
        error / static_cast<double>(examples.size());
    report.max_rounding_centipawns =
        std::max(report.max_rounding_centipawns, error);
  }
}

std::vector<std::string> OutsideSources(const TrainOptions& options,
                                        const TrainingSet& examples) {
  std::set<std::string> sources = examples.outside_sources();
  for (const Network* forebear :
       {options.parent ? &*options.parent : nullptr,
        options.teacher ? NetworkOf(*options.teacher) : nullptr}) {
    if (!forebear) continue;
    const std::vector<std::string>& more = forebear->provenance.outside_sources;
    sources.insert(more.begin(), more.end());
  }
  return {sources.begin(), sources.end()};
}

// Scores that only ever learn from scores drift away from the true chances.
// Results would teach the first layer more noise than that, but the later
// layers have few enough weights to learn from them.
absl::StatusOr<RealNetwork> Calibrated(RealNetwork network, Epoch epoch,
                                       const TrainingSet& examples,
                                       const Heartbeat& heartbeat) {
  epoch.schedule = {.epochs = 1, .learning_rate = 2e-5F};
  epoch.target.result_weight = 1;
  epoch.teacher = nullptr;
  epoch.layers = Learner::kLaterLayers;
  TrainingState state = {{}, examples.digest(), std::move(network)};
  RETURN_IF_ERROR(epoch.Run(examples, state, [&](const std::string& line) {
    return heartbeat("calibrating, " + line);
  }));
  return std::move(state.network);
}

absl::StatusOr<TrainReport> Publish(const TrainOptions& options,
                                    const TrainingSet& examples,
                                    const TrainingState& state,
                                    const RealNetwork& real) {
  const std::vector<Example> sample = SampleOf(examples);
  Network network = Quantize(real, options.centipawn_scale, sample);
  network.provenance = {
      .data = absl::StrFormat(
          "%d positions%s, digest %016x", examples.training_count(),
          examples.games() ? absl::StrCat(" from ", examples.games(), " games")
                           : "",
          examples.digest()),
      .settings = SettingsText(state.settings),
      .parent = state.settings.at("parent"),
      .outside_sources = OutsideSources(options, examples),
      .positions = ExperienceAfter(options, examples)};
  TrainReport report = {
      .network_path = absl::StrCat(options.folder, "/", kNetworkFileName),
      .positions = examples.training_count(),
      .training_loss = state.training_losses.back(),
      .held_out_loss = state.held_out_losses.back(),
      .screen_error = options.screen ? options.screen->Error(network) : 0,
      .outside_sources = network.provenance.outside_sources};
  MeasureRounding(real, network, sample, report);
  RETURN_IF_ERROR(WriteFile(report.network_path, SerializeNetwork(network)));
  return report;
}

absl::StatusOr<RealNetwork> StartingNetwork(const TrainOptions& options,
                                            bool begun) {
  RETURN_IF_ERROR(CheckArchitecture(options.architecture));
  if (begun) return RealNetwork(options.architecture);
  if (!options.parent) return RandomStart(options.architecture, options.seed);
  return StartFrom(*options.parent, options.architecture,
                   options.centipawn_scale, options.seed);
}

// Gives the start a share of the weights from `first` on. It knows games that
// the new weights do not, and the errors of the two partly cancel.
absl::StatusOr<RealNetwork> Blended(RealNetwork network,
                                    const TrainOptions& options, float share,
                                    size_t first = 0) {
  if (share == 0) return network;
  ASSIGN_OR_RETURN(const RealNetwork start, StartingNetwork(options, false));
  for (size_t i = first; i < network.weights.size(); ++i)
    network.weights[i] += share * (start.weights[i] - network.weights[i]);
  return network;
}

absl::StatusOr<RealNetwork> Finished(const TrainOptions& options,
                                     const TrainingState& state,
                                     const Epoch& epoch,
                                     const TrainingSet& examples,
                                     const Heartbeat& heartbeat) {
  ASSIGN_OR_RETURN(RealNetwork network,
                   Blended(state.Published(), options, options.blend));
  if (!epoch.schedule.calibrate) return network;
  ASSIGN_OR_RETURN(network,
                   Calibrated(std::move(network), epoch, examples, heartbeat));
  if (!options.continuation || !options.parent) return network;
  // One round of a long run has too few results to calibrate by.
  constexpr float kEarlierRoundsShare = 0.75F;
  return Blended(std::move(network), options, kEarlierRoundsShare,
                 state.network.OutputRow(0));
}

// The weights are in the units of the centipawn scale.
absl::Status CarryOver(const TrainOptions& options, TrainingState& state) {
  if (!options.continuation || options.continuation->previous_folder.empty() ||
      options.parent->architecture != options.architecture ||
      options.parent->centipawn_scale != options.centipawn_scale) {
    return absl::OkStatus();
  }
  return CarryOverFrom(absl::StrCat(options.continuation->previous_folder, "/",
                                    kCheckpointFileName),
                       state);
}

std::string EpochLine(const TrainOptions& options, const TrainingSet& examples,
                      const TrainingState& state) {
  std::string line = absl::StrFormat(
      "epoch %3d  training %.6f  held out %.6f", state.epochs(),
      state.training_losses.back(), state.held_out_losses.back());
  if (options.screen) {
    absl::StrAppendFormat(
        &line, "  screen %.6f",
        options.screen->Error(Quantize(
            state.Published(), options.centipawn_scale, SampleOf(examples))));
  }
  return line;
}

void WarnOfTooLittleData(const TrainingSet& examples,
                         const RealNetwork& network,
                         const std::function<void(const std::string&)>& warn) {
  constexpr uint64_t kPositionsPerWeight = 30;
  const uint64_t wanted = kPositionsPerWeight * network.weights.size();
  if (examples.training_count() >= wanted) return;
  warn(absl::StrFormat(
      "%d positions are too few for %d weights, which need about %d. The "
      "network may learn these games by heart and "
      "play worse. Give it more games, fewer epochs or a smaller shape.",
      examples.training_count(), network.weights.size(), wanted));
}

}  // namespace

std::string TrainReport::ToString() const {
  std::string text =
      absl::StrFormat("Wrote %s, from %d positions.\nTraining loss %.6f.\n",
                      network_path, positions, training_loss);
  if (held_out_loss > 0) {
    absl::StrAppendFormat(&text,
                          "Held-out loss %.6f. Rounding error %.1f cp on "
                          "average, %.1f at most.\n",
                          held_out_loss, mean_rounding_centipawns,
                          max_rounding_centipawns);
  }
  if (screen_error > 0)
    absl::StrAppendFormat(&text, "Screen error %.6f.\n", screen_error);
  if (positions_per_second > 0) {
    absl::StrAppendFormat(&text, "%.0f positions a second.\n",
                          positions_per_second);
  }
  if (!outside_sources.empty()) {
    absl::StrAppend(&text, "Its outside sources: ",
                    absl::StrJoin(outside_sources, ", "), ".\n");
  }
  return text;
}

absl::StatusOr<TrainReport> Train(
    const TrainOptions& options, const Heartbeat& heartbeat,
    const std::function<void(const std::string&)>& on_epoch,
    const std::function<void(const std::string&)>& on_warning) {
  ASSIGN_OR_RETURN(const RunFolder folder, RunFolder::Open(options.folder));
  const std::string checkpoint = folder.Path(kCheckpointFileName);
  ASSIGN_OR_RETURN(Settings stored, StoredSettings(checkpoint));
  ASSIGN_OR_RETURN(RealNetwork start,
                   StartingNetwork(options, !stored.empty()));
  const Schedule schedule = ScheduleOf(options);
  const auto parent = options.parent
                          ? std::make_shared<const NnueModel>(*options.parent)
                          : nullptr;
  const Settings settings = SettingsOf(options, schedule, parent.get(), stored);
  // With more epochs, the run joins the longer cosine where it stands.
  if (int planned = 0; !absl::SimpleAtoi(stored["epochs"], &planned) ||
                       planned < schedule.epochs)
    stored.erase("epochs");
  stored.erase("blend");  // It has no part in the epochs.
  RETURN_IF_ERROR(CheckSameSettings(checkpoint, stored, settings));
  ASSIGN_OR_RETURN(
      const std::vector<std::string> data,
      options.screen ? options.screen->OtherFiles(options.data, options.format)
                     : options.data);
  const Target target = TargetOf(options, schedule);
  ASSIGN_OR_RETURN(
      const TrainingSet examples,
      TrainingSet::Read(
          data, options.held_out_share, options.memory_bytes, heartbeat, target,
          options.format,
          options.continuation ? options.continuation->slice : Slice()));
  // An evaluator's scores have no noise to learn by heart, and rehearsal holds
  // a network to what it knew.
  if (on_warning && !options.teacher && schedule.rehearsal == 0)
    WarnOfTooLittleData(examples, start, on_warning);
  TrainingState state = {settings, examples.digest(), std::move(start)};
  RETURN_IF_ERROR(CarryOver(options, state));
  RETURN_IF_ERROR(ResumeFromCheckpoint(checkpoint, state));

  const Epoch epoch = {
      .schedule = schedule,
      .target = target,
      .batch_size = options.batch_size,
      .weight_decay = options.weight_decay,
      .seed = options.seed,
      .threads = options.threads,
      .teacher = schedule.rehearsal > 0 ? parent.get() : options.teacher.get(),
      .imitating = options.teacher != nullptr};
  const int epochs_left = schedule.epochs - state.epochs();
  const auto began = std::chrono::steady_clock::now();
  while (state.epochs() < schedule.epochs) {
    RETURN_IF_ERROR(epoch.Run(examples, state, heartbeat));
    RETURN_IF_ERROR(
        WriteFile(folder.Path(kLossChartFileName), LossChart(state)));
    RETURN_IF_ERROR(SaveCheckpoint(state, checkpoint));
    if (on_epoch) on_epoch(EpochLine(options, examples, state));
  }
  const std::chrono::duration<double> spent =
      std::chrono::steady_clock::now() - began;

  ASSIGN_OR_RETURN(const RealNetwork published,
                   Finished(options, state, epoch, examples, heartbeat));
  ASSIGN_OR_RETURN(TrainReport report,
                   Publish(options, examples, state, published));
  if (epochs_left > 0) {
    report.positions_per_second =
        static_cast<double>(report.positions) * epochs_left / spent.count();
  }
  return report;
}

}  // namespace basil
