#include "tools/training/checkpoint.h"

#include <algorithm>

#include "absl/strings/str_split.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "engine/io/run_folder.h"
#include "engine/io/sealed_message.h"
#include "tools/training/checkpoint.pb.h"

namespace basil {
namespace {

constexpr SealedFormat kFormat = {"basil-checkpoint", 1};

bool RestoreRows(const nnue::Checkpoint& file, TrainingState& state) {
  if (file.row_steps().empty()) {
    std::fill_n(state.row_steps.begin(), state.network.input_rows,
                file.steps());
    return true;
  }
  return FillFromBytes(file.row_steps(), state.row_steps) &&
         FillFromBytes(file.shared_gradient_means(),
                       state.shared_optimizer.mean) &&
         FillFromBytes(file.shared_gradient_squares(),
                       state.shared_optimizer.square);
}

absl::Status RestoreArrays(const nnue::Checkpoint& file, TrainingState& state) {
  state.average.resize(file.average().empty() ? 0
                                              : state.network.weights.size());
  if (!RestoreRows(file, state) ||
      !FillFromBytes(file.weights(), state.network.weights) ||
      !FillFromBytes(file.average(), state.average) ||
      !FillFromBytes(file.gradient_means(), state.optimizer.mean) ||
      !FillFromBytes(file.gradient_squares(), state.optimizer.square) ||
      file.training_losses_size() != file.held_out_losses_size()) {
    return absl::DataLossError("its arrays do not fit its settings");
  }
  state.optimizer.steps = file.steps();
  return absl::OkStatus();
}

absl::Status Restore(const nnue::Checkpoint& file, TrainingState& state) {
  if (file.data_digest() != state.data_digest) {
    return absl::FailedPreconditionError(
        "made from other games; use those or another folder");
  }
  RETURN_IF_ERROR(RestoreArrays(file, state));
  state.training_losses = {file.training_losses().begin(),
                           file.training_losses().end()};
  state.held_out_losses = {file.held_out_losses().begin(),
                           file.held_out_losses().end()};
  return absl::OkStatus();
}

}  // namespace

RealNetwork TrainingState::Published() const {
  RealNetwork published = network;
  if (!average.empty()) published.weights = average;
  return published;
}

absl::Status SaveCheckpoint(const TrainingState& state,
                            const std::string& path) {
  nnue::Checkpoint file;
  file.set_settings(state.settings);
  file.set_data_digest(state.data_digest);
  file.set_weights(std::string(BytesOf(state.network.weights)));
  file.set_average(std::string(BytesOf(state.average)));
  file.set_gradient_means(std::string(BytesOf(state.optimizer.mean)));
  file.set_gradient_squares(std::string(BytesOf(state.optimizer.square)));
  file.set_steps(state.optimizer.steps);
  const AdamW& shared = state.shared_optimizer;
  file.set_shared_gradient_means(std::string(BytesOf(shared.mean)));
  file.set_shared_gradient_squares(std::string(BytesOf(shared.square)));
  file.set_row_steps(std::string(BytesOf(state.row_steps)));
  for (int epoch = 0; epoch < state.epochs(); ++epoch) {
    file.add_training_losses(state.training_losses[epoch]);
    file.add_held_out_losses(state.held_out_losses[epoch]);
  }
  return WriteFile(path, kFormat.Seal(file));
}

absl::Status ResumeFromCheckpoint(const std::string& path,
                                  TrainingState& state) {
  nnue::Checkpoint file;
  ASSIGN_OR_RETURN(const bool found, kFormat.Load(path, file));
  if (!found) return absl::OkStatus();
  RETURN_IF_ERROR(CheckSameSettings(path, file.settings(), state.settings));
  return InFile(path, Restore(file, state));
}

absl::Status CarryOverFrom(const std::string& path, TrainingState& state) {
  nnue::Checkpoint file;
  ASSIGN_OR_RETURN(const bool found, kFormat.Load(path, file));
  return found ? InFile(path, RestoreArrays(file, state)) : absl::OkStatus();
}

absl::StatusOr<std::map<std::string, std::string>> StoredSettings(
    const std::string& path) {
  nnue::Checkpoint file;
  RETURN_IF_ERROR(kFormat.Load(path, file).status());
  std::map<std::string, std::string> settings;
  for (const absl::string_view setting :
       absl::StrSplit(file.settings(), ' ', absl::SkipEmpty()))
    settings.insert(
        std::pair<std::string, std::string>(absl::StrSplit(setting, '=')));
  return settings;
}

}  // namespace basil
