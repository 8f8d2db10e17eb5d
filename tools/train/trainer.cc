#include "tools/train/trainer.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/base/random.h"
#include "engine/base/status_macros.h"
#include "engine/base/threads.h"
#include "engine/io/file.h"
#include "eval/nnue/network_file.h"
#include "eval/nnue/sealed_message.h"
#include "tools/html/chart.h"
#include "tools/train/checkpoint.h"
#include "tools/train/imitation.h"

namespace basil {
namespace {

std::string ParentOf(const TrainOptions& options) {
  return options.parent ? Fingerprint(*options.parent) : "";
}

// Checkpoints are matched by this text, so it must not change.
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
  return text;
}

class Trainer {
 public:
  Trainer(const TrainOptions& options, const Examples& examples,
          TrainingState& state)
      : options_(options),
        examples_(examples),
        state_(state),
        gradients_(options.threads, RealNetwork(options.architecture)) {}

  absl::Status RunEpoch(const Heartbeat& heartbeat) {
    const auto total = static_cast<double>(examples_.training_count());
    double loss = 0;
    double seen = 0;
    RETURN_IF_ERROR(examples_.ForEachBatch(
        options_.batch_size, Random(options_.seed, state_.epochs()).Next(),
        [&](std::span<const Example> batch) {
          loss += Loss(batch, /*learn=*/true);
          state_.optimizer.Step(gradients_, batch.size(),
                                Rate(state_.epochs() + seen / total),
                                options_.weight_decay, state_.network);
          seen += static_cast<double>(batch.size());
          return heartbeat(absl::StrFormat("epoch %d of %d, %.0f%%, loss %.6f",
                                           state_.epochs() + 1, options_.epochs,
                                           100 * seen / total, loss / seen))
                     ? absl::OkStatus()
                     : absl::CancelledError(
                           "interrupted; the same command resumes");
        }));
    const std::span<const Example> held_out = examples_.held_out();
    state_.training_losses.push_back(loss / seen);
    state_.held_out_losses.push_back(Loss(held_out, /*learn=*/false) /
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

  double Loss(std::span<const Example> examples, bool learn) {
    const int threads = options_.threads;
    std::vector<double> losses(threads);
    RunOnThreads(threads, [&](int i) {
      const size_t first = examples.size() * i / threads;
      const size_t end = examples.size() * (i + 1) / threads;
      losses[i] = LossOfShare(examples.subspan(first, end - first),
                              learn ? &gradients_[i] : nullptr);
    });
    return std::accumulate(losses.begin(), losses.end(), 0.0);
  }

  double LossOfShare(std::span<const Example> share,
                     RealNetwork* gradient) const {
    Target target = options_.target;
    if (!options_.teacher)
      return Backpropagate(state_.network, share, target, gradient);
    target.result_weight = 0;
    // The held-out positions are the same each time.
    const uint64_t seed =
        gradient ? Random(options_.seed, state_.optimizer.steps).Next() : 0;
    return Backpropagate(state_.network,
                         Imitations(share, *options_.teacher, seed), target,
                         gradient);
  }

  const TrainOptions& options_;
  const Examples& examples_;
  TrainingState& state_;
  std::vector<RealNetwork> gradients_;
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

absl::StatusOr<TrainReport> Publish(const TrainOptions& options,
                                    const Examples& examples,
                                    const TrainingState& state) {
  Network network = Quantize(state.network, options.target.centipawn_scale);
  network.provenance = {
      .data = absl::StrFormat("%d positions from %d games, digest %016x",
                              examples.training_count(), examples.games(),
                              examples.digest()),
      .settings = state.settings,
      .parent = ParentOf(options)};
  TrainReport report = {
      .network_path = absl::StrCat(options.folder, "/", kNetworkFileName),
      .positions = examples.training_count(),
      .training_loss = state.training_losses.back(),
      .held_out_loss = state.held_out_losses.back()};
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
  return text;
}

absl::StatusOr<TrainReport> Train(
    const TrainOptions& options, const Heartbeat& heartbeat,
    const std::function<void(const std::string&)>& on_epoch) {
  ASSIGN_OR_RETURN(RealNetwork start, StartingNetwork(options));
  RETURN_IF_ERROR(CreateFolder(options.folder));
  ASSIGN_OR_RETURN(const Examples examples,
                   Examples::Read(options.data, options.held_out_share,
                                  options.memory_bytes, heartbeat));
  TrainingState state = {SettingsOf(options), examples.digest(),
                         std::move(start)};
  const std::string checkpoint =
      absl::StrCat(options.folder, "/", kCheckpointFileName);
  RETURN_IF_ERROR(ResumeFromCheckpoint(checkpoint, state));

  Trainer trainer(options, examples, state);
  const int epochs_left = options.epochs - state.epochs();
  const auto began = std::chrono::steady_clock::now();
  while (state.epochs() < options.epochs) {
    RETURN_IF_ERROR(trainer.RunEpoch(heartbeat));
    RETURN_IF_ERROR(
        WriteFile(absl::StrCat(options.folder, "/", kLossChartFileName),
                  LossChart(state)));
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
