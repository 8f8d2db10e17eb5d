#include "tools/train/checkpoint.h"

#include <algorithm>
#include <climits>

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "eval/nnue/sealed_message.h"
#include "tools/train/checkpoint.pb.h"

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

absl::Status Restore(absl::string_view bytes, TrainingState& state) {
  nnue::Checkpoint file;
  RETURN_IF_ERROR(kFormat.Open(bytes, file));
  if (file.settings() != state.settings) {
    return absl::FailedPreconditionError(
        absl::StrCat("made with other settings (", file.settings(),
                     "); use those or another folder"));
  }
  if (file.data_digest() != state.data_digest) {
    return absl::FailedPreconditionError(
        "made from other games; use those or another folder");
  }
  if (!RestoreRows(file, state) ||
      !FillFromBytes(file.weights(), state.network.weights) ||
      !FillFromBytes(file.gradient_means(), state.optimizer.mean) ||
      !FillFromBytes(file.gradient_squares(), state.optimizer.square) ||
      file.training_losses_size() != file.held_out_losses_size()) {
    return absl::DataLossError("its arrays do not fit its settings");
  }
  state.optimizer.steps = file.steps();
  state.training_losses = {file.training_losses().begin(),
                           file.training_losses().end()};
  state.held_out_losses = {file.held_out_losses().begin(),
                           file.held_out_losses().end()};
  return absl::OkStatus();
}

}  // namespace

absl::Status SaveCheckpoint(const TrainingState& state,
                            const std::string& path) {
  nnue::Checkpoint file;
  file.set_settings(state.settings);
  file.set_data_digest(state.data_digest);
  file.set_weights(std::string(BytesOf(state.network.weights)));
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
  const absl::StatusOr<std::string> bytes = ReadFile(path, INT_MAX);
  if (absl::IsNotFound(bytes.status())) return absl::OkStatus();
  RETURN_IF_ERROR(bytes.status());
  return InFile(path, Restore(*bytes, state));
}

}  // namespace basil
