#include "tools/tune/checkpoint.h"

#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "engine/io/sealed_message.h"
#include "eval/handcrafted/weights.h"
#include "tools/tune/checkpoint.pb.h"

namespace basil {
namespace {

constexpr SealedFormat kFormat = {"basil-tuning", 1};

std::string PathIn(const std::string& folder) {
  return absl::StrCat(folder, "/", TuningCheckpoint::kFileName);
}

Settings SettingsIn(const tune::Checkpoint& file) {
  if (file.settings_text().empty())
    return {file.settings().begin(), file.settings().end()};
  Settings settings = ParseSettingsText(file.settings_text());
  // It was a count of those that were read, and not the flag.
  settings.erase("positions");
  return settings;
}

}  // namespace

absl::StatusOr<std::optional<TuningCheckpoint>> TuningCheckpoint::Load(
    const std::string& folder) {
  const std::string path = PathIn(folder);
  tune::Checkpoint file;
  ASSIGN_OR_RETURN(const bool found, kFormat.Load(path, file));
  if (!found) return std::nullopt;
  if (file.weights_size() != 6 * kWeightCount ||
      file.held_out_losses_size() != file.training_losses_size()) {
    return absl::FailedPreconditionError(
        path + ": made for an evaluation with other terms; use another folder");
  }
  TuningCheckpoint checkpoint = {SettingsIn(file), {}, {RealWeights()}};
  if (!file.start().empty()) {
    ASSIGN_OR_RETURN(checkpoint.start,
                     ReadWeights(LineReader::FromText(file.start(), path)));
  }
  TuningState& state = checkpoint.state;
  auto next = file.weights().begin();
  for (int i = 0; i < kWeightCount; ++i) {
    for (const int phase : {0, 1}) {
      state.weights[i][phase] = *next++;
      state.means[i][phase] = *next++;
      state.squares[i][phase] = *next++;
    }
  }
  for (int epoch = 0; epoch < file.training_losses_size(); ++epoch) {
    state.losses.push_back(
        {epoch, file.training_losses(epoch), file.held_out_losses(epoch)});
  }
  return checkpoint;
}

absl::Status TuningCheckpoint::Save(const std::string& folder) const {
  tune::Checkpoint file;
  file.mutable_settings()->insert(settings.begin(), settings.end());
  if (start) file.set_start(FormatWeights(*start, "The run's start."));
  for (int i = 0; i < kWeightCount; ++i) {
    for (const int phase : {0, 1}) {
      for (const double value : {state.weights[i][phase], state.means[i][phase],
                                 state.squares[i][phase]})
        file.add_weights(value);
    }
  }
  for (const EpochLoss& loss : state.losses) {
    file.add_training_losses(loss.training);
    file.add_held_out_losses(loss.held_out);
  }
  return WriteFile(PathIn(folder), kFormat.Seal(file));
}

}  // namespace basil
