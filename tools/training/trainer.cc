#include "tools/training/trainer.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numbers>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/base/random.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "engine/io/run_folder.h"
#include "engine/io/sealed_message.h"
#include "eval/nnue/network_file.h"
#include "eval/nnue/nnue.h"
#include "tools/html/chart.h"
#include "tools/training/checkpoint.h"
#include "tools/training/imitation.h"
#include "tools/training/learner.h"

namespace basil {
namespace {

std::string ParentOf(const TrainOptions& options) {
  return options.parent ? Fingerprint(*options.parent) : "";
}

// Checkpoints are matched by this text, so it must not change. A newer setting
// appears only where it is in use.
std::string SettingsOf(const TrainOptions& options) {
  const Architecture& shape = options.architecture;
  std::string text = absl::StrFormat(
      "width=%d output_buckets=%d mirrored=%d king_buckets=%d/%08x scale=%d "
      "result_weight=%g epochs=%d batch_size=%d learning_rate=%g "
      "weight_decay=%g "
      "held_out=%g seed=%d start=%s",
      shape.width, shape.output_buckets, shape.mirrored, shape.input_buckets(),
      Crc32(BytesOf(shape.king_buckets)), options.target.centipawn_scale,
      options.target.result_weight, options.epochs, options.batch_size,
      options.learning_rate, options.weight_decay, options.held_out_share,
      options.seed, ParentOf(options));
  if (const auto& teacher = options.teacher) {
    absl::StrAppend(&text, " imitate=", teacher->name(), "/",
                    teacher->fingerprint());
  }
  if (!shape.hidden_widths.empty()) {
    absl::StrAppend(&text, " hidden=", absl::StrJoin(shape.hidden_widths, ","),
                    " hidden_inputs=", static_cast<int>(shape.hidden_inputs));
  }
  if (options.target.lambda > 0)
    absl::StrAppend(&text, " lambda=", options.target.lambda);
  return text;
}

// An evaluator's scores have no game behind them.
Target TargetOf(const TrainOptions& options) {
  if (!options.teacher) return options.target;
  return {.centipawn_scale = options.target.centipawn_scale,
          .result_weight = 0,
          .lambda = 0};
}

class Trainer {
 public:
  Trainer(const TrainOptions& options, const Examples& examples,
          TrainingState& state)
      : options_(options), examples_(examples), state_(state) {}

  absl::Status RunEpoch(const Heartbeat& heartbeat) {
    // It starts afresh each epoch, as it would after a checkpoint.
    Learner learner(state_, TargetOf(options_), options_.weight_decay,
                    options_.threads);
    const auto total = static_cast<double>(examples_.training_count());
    double loss = 0;
    double seen = 0;
    RETURN_IF_ERROR(examples_.ForEachBatch(
        options_.batch_size, Random(options_.seed, state_.epochs()).Next(),
        [&](std::span<const Example> batch) {
          loss += learner.Step(
              batch, Rate(state_.epochs() + seen / total),
              Teacher(Random(options_.seed, state_.optimizer.steps).Next()));
          seen += static_cast<double>(batch.size());
          return heartbeat(absl::StrFormat("epoch %d of %d, %.0f%%, loss %.6f",
                                           state_.epochs() + 1, options_.epochs,
                                           100 * seen / total, loss / seen))
                     ? absl::OkStatus()
                     : RunInterrupted();
        }));
    learner.Flush(options_.batch_size, Rate(state_.epochs() + 1));
    // Their imitations are the same each time.
    const std::span<const Example> held_out = examples_.held_out();
    state_.training_losses.push_back(loss / seen);
    state_.held_out_losses.push_back(learner.Loss(held_out, Teacher(0)) /
                                     std::max<double>(held_out.size(), 1));
    return absl::OkStatus();
  }

 private:
  float Rate(double epochs_done) const {
    const double left =
        (1 + std::cos(std::numbers::pi * epochs_done / options_.epochs)) / 2;
    return options_.learning_rate *
           static_cast<float>(std::lerp(0.01, 1, left));
  }

  Learner::Relabel Teacher(uint64_t seed) const {
    if (!options_.teacher) return nullptr;
    return [this, seed](std::span<const Example> share) {
      return Imitations(share, *options_.teacher, seed);
    };
  }

  const TrainOptions& options_;
  const Examples& examples_;
  TrainingState& state_;
};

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

void MeasureRounding(const RealNetwork& real, const Network& network,
                     std::span<const Example> examples, TrainReport& report) {
  constexpr size_t kEnough = 20'000;
  examples = examples.first(std::min(examples.size(), kEnough));
  for (const Example& example : examples) {
    const double error =
        std::abs(1.0 * RealOutput(real, example) * network.centipawn_scale -
                 ReferenceScore(network, example.ToSetup()));
    report.mean_rounding_centipawns +=
        error / static_cast<double>(examples.size());
    report.max_rounding_centipawns =
        std::max(report.max_rounding_centipawns, error);
  }
}

std::vector<std::string> OutsideSources(const TrainOptions& options,
                                        const Examples& examples) {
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

absl::StatusOr<TrainReport> Publish(const TrainOptions& options,
                                    const Examples& examples,
                                    const TrainingState& state) {
  Network network = Quantize(state.network, options.target.centipawn_scale);
  network.provenance = {
      .data = absl::StrFormat(
          "%d positions%s, digest %016x", examples.training_count(),
          examples.games() ? absl::StrCat(" from ", examples.games(), " games")
                           : "",
          examples.digest()),
      .settings = state.settings,
      .parent = ParentOf(options),
      .outside_sources = OutsideSources(options, examples)};
  TrainReport report = {
      .network_path = absl::StrCat(options.folder, "/", kNetworkFileName),
      .positions = examples.training_count(),
      .training_loss = state.training_losses.back(),
      .held_out_loss = state.held_out_losses.back(),
      .outside_sources = network.provenance.outside_sources};
  MeasureRounding(state.network, network, examples.held_out(), report);
  RETURN_IF_ERROR(WriteFile(report.network_path, SerializeNetwork(network)));
  return report;
}

absl::StatusOr<RealNetwork> StartingNetwork(const TrainOptions& options) {
  RETURN_IF_ERROR(CheckArchitecture(options.architecture));
  if (!options.parent) return RandomStart(options.architecture, options.seed);
  return StartFrom(*options.parent, options.architecture,
                   options.target.centipawn_scale, options.seed);
}

void WarnOfTooLittleData(const Examples& examples, const RealNetwork& network,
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
  ASSIGN_OR_RETURN(RealNetwork start, StartingNetwork(options));
  ASSIGN_OR_RETURN(const RunFolder folder, RunFolder::Open(options.folder));
  ASSIGN_OR_RETURN(
      const Examples examples,
      Examples::Read(options.data, options.held_out_share, options.memory_bytes,
                     heartbeat, TargetOf(options), options.format));
  // An evaluator's scores have no noise to learn by heart.
  if (on_warning && !options.teacher)
    WarnOfTooLittleData(examples, start, on_warning);
  TrainingState state = {SettingsOf(options), examples.digest(),
                         std::move(start)};
  const std::string checkpoint = folder.Path(kCheckpointFileName);
  RETURN_IF_ERROR(ResumeFromCheckpoint(checkpoint, state));

  Trainer trainer(options, examples, state);
  const int epochs_left = options.epochs - state.epochs();
  const auto began = std::chrono::steady_clock::now();
  while (state.epochs() < options.epochs) {
    RETURN_IF_ERROR(trainer.RunEpoch(heartbeat));
    RETURN_IF_ERROR(
        WriteFile(folder.Path(kLossChartFileName), LossChart(state)));
    RETURN_IF_ERROR(SaveCheckpoint(state, checkpoint));
    if (!on_epoch) continue;
    on_epoch(absl::StrFormat("epoch %3d  training %.6f  held out %.6f",
                             state.epochs(), state.training_losses.back(),
                             state.held_out_losses.back()));
  }
  const std::chrono::duration<double> spent =
      std::chrono::steady_clock::now() - began;

  ASSIGN_OR_RETURN(TrainReport report, Publish(options, examples, state));
  if (epochs_left > 0) {
    report.positions_per_second =
        static_cast<double>(report.positions) * epochs_left / spent.count();
  }
  return report;
}

}  // namespace basil
