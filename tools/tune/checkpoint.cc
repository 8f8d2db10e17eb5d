#include "tools/tune/checkpoint.h"

#include <cstdio>
#include <filesystem>

#include "absl/strings/str_format.h"
#include "engine/base/status_macros.h"
#include "tools/tune/checkpoint.pb.h"
#include "tools/tune/former_weights.h"

namespace basil {
namespace {

constexpr SealedFormat kFormat = {"basil-tuning", 1};
constexpr absl::string_view kFileName = "tuning.ckpt";

}  // namespace

Weights FormerBuiltinWeights() {
  return ReadWeights(
             LineReader::FromText(FormerWeightsText(), "former_weights.txt"))
      .value();
}

bool TuningCheckpoint::IsIn(const RunFolder& folder) {
  return std::filesystem::exists(folder.Path(kFileName));
}

// The starting loss stands for the data and the objective.
TuningCheckpoint::TuningCheckpoint(const RunFolder& folder,
                                   const RealWeights& start,
                                   const Dataset& dataset,
                                   const Objective& objective,
                                   const Schedule& schedule)
    : folder_(folder),
      settings_(absl::StrFormat(
          "positions=%d start_loss=%.7g epochs=%d batch_size=%d "
          "learning_rate=%g seed=%d frozen=%08x pulled=%08x/%g",
          dataset.training.size(),
          objective.Loss(start, dataset.training, schedule.threads),
          schedule.epochs, schedule.batch_size, schedule.learning_rate,
          schedule.seed, Crc32(schedule.frozen.to_string()),
          Crc32(schedule.pulled.to_string()), schedule.pull_positions)) {}

absl::Status TuningCheckpoint::Load(TuningState& state) const {
  tune::Checkpoint file;
  RETURN_IF_ERROR(folder_.Load(kFileName, kFormat, file).status());
  if (file.settings() != settings_ || file.weights_size() != 6 * kWeightCount ||
      file.held_out_losses_size() != file.training_losses_size()) {
    return absl::OkStatus();
  }
  auto next = file.weights().begin();
  for (int i = 0; i < kWeightCount; ++i) {
    for (const int phase : {0, 1}) {
      state.weights[i][phase] = *next++;
      state.moments[i][phase] = {*next++, *next++};
    }
  }
  for (int epoch = 0; epoch < file.training_losses_size(); ++epoch) {
    state.losses.push_back(
        {epoch, file.training_losses(epoch), file.held_out_losses(epoch)});
  }
  return absl::OkStatus();
}

absl::Status TuningCheckpoint::Save(const TuningState& state) const {
  tune::Checkpoint file;
  file.set_settings(settings_);
  for (int i = 0; i < kWeightCount; ++i) {
    for (const int phase : {0, 1}) {
      const AdamMoments& moments = state.moments[i][phase];
      for (const double value :
           {state.weights[i][phase], moments.mean, moments.square})
        file.add_weights(value);
    }
  }
  for (const EpochLoss& loss : state.losses) {
    file.add_training_losses(loss.training);
    file.add_held_out_losses(loss.held_out);
  }
  return folder_.Save(kFileName, kFormat, file);
}

void TuningCheckpoint::Delete() const {
  std::remove(folder_.Path(kFileName).c_str());
}

}  // namespace basil
