#include "tools/train/checkpoint.h"

#include <algorithm>

#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "engine/io/sealed_message.h"
#include "tools/train/checkpoint.pb.h"

namespace basil {
namespace {

constexpr SealedFormat kFormat = {"basil-checkpoint", 1};

Settings SettingsIn(const nnue::Checkpoint& file) {
  if (file.settings_text().empty())
    return {file.settings().begin(), file.settings().end()};
  Settings settings = ParseSettingsText(file.settings_text());
  RenameSetting(settings, "king_buckets", "king_bucket_table");
  RenameSetting(settings, "start", "parent");
  if (const auto teacher = settings.extract("imitate"))
    settings["teacher"] =
        teacher.mapped().substr(teacher.mapped().find('/') + 1);
  if (settings["king_bucket_table"].starts_with("1/"))
    settings["king_buckets"] = "0";
  const std::string inputs = settings["hidden_inputs"];
  settings["hidden_inputs"] = inputs == "1"   ? "relations"
                              : inputs == "2" ? "both"
                                              : "neurons";
  // The text left out what was not in use.
  settings.insert({{"hidden", "0"},
                   {"lambda", "0"},
                   {"pawn_pairs", "0"},
                   {"threats", "0"},
                   {"rehearsal", "0"},
                   {"average", "0"},
                   {"teacher", ""}});
  return settings;
}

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
  file.mutable_settings()->insert(state.settings.begin(), state.settings.end());
  file.set_data_digest(state.data_digest);
  file.set_weights(std::string(BytesOf(state.network.weights)));
  file.set_average(std::string(BytesOf(state.average)));
  file.set_gradient_means(std::string(BytesOf(state.optimizer.mean)));
  file.set_gradient_squares(std::string(BytesOf(state.optimizer.square)));
  file.set_steps(state.optimizer.steps);
  const AdamState& shared = state.shared_optimizer;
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
  return InFile(path, Restore(file, state));
}

absl::Status CarryOverFrom(const std::string& path, TrainingState& state) {
  nnue::Checkpoint file;
  ASSIGN_OR_RETURN(const bool found, kFormat.Load(path, file));
  return found ? InFile(path, RestoreArrays(file, state)) : absl::OkStatus();
}

absl::StatusOr<Settings> StoredSettings(const std::string& path) {
  nnue::Checkpoint file;
  RETURN_IF_ERROR(kFormat.Load(path, file).status());
  return SettingsIn(file);
}

}  // namespace basil
