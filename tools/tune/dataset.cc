#include "tools/tune/dataset.h"

#include <cmath>
#include <memory>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "datagen/foreign/training_data.h"
#include "engine/base/status_macros.h"
#include "engine/io/interrupt.h"
#include "engine/notation/fen.h"
#include "engine/run/progress.h"

namespace basil {

absl::StatusOr<Dataset> ReadDataset(const std::vector<std::string>& paths,
                                    const DatasetOptions& options,
                                    const Weights& weights,
                                    const Model& engine) {
  const RealWeights real_weights = ToReal(weights);
  const std::unique_ptr<Evaluator> evaluator = engine.NewEvaluator();
  Dataset dataset;
  int64_t count = 0;
  ViewCheck view_check;
  Progress progress;
  const auto add = [&](const LabelledPosition& labelled, bool held_out) {
    const Position& position = labelled.position;
    const int played = ForSide(position.turn(), evaluator->Evaluate(position));
    if (std::abs(played) > kMaxQuietScore) return absl::OkStatus();
    view_check.Add(labelled, played);
    Sample sample(position, labelled.label);
    const RealEvaluation model(real_weights, sample);
    if (std::abs(model.white_score() - played) > model.RoundingBound()) {
      return absl::InternalError(
          absl::StrCat("the tuner's model gives ", model.white_score(),
                       " but the engine ", played, " for ", ToFen(position)));
    }
    (held_out ? dataset.held_out : dataset.training)
        .push_back(std::move(sample));
    if (++count % 4096 == 0 && progress.Due())
      progress.Show(absl::StrCat("read ", count, " positions"));
    return count < options.max_positions ? absl::OkStatus()
                                         : absl::CancelledError();
  };
  const absl::Status status = TrainingData{paths, options.format, true}.Read(
      {.on_game =
           [&](const TrainingGame& game) {
             for (const TrainingPosition& kept : game.positions) {
               const Label label = {static_cast<float>(kept.result) / 2,
                                    game.stored->plies[kept.index].white_score};
               RETURN_IF_ERROR(add({kept.position, label},
                                   game.HeldOut(options.held_out_share)));
             }
             return absl::OkStatus();
           },
       .on_header =
           [&](const data::Header&) {
             view_check = {};
             return absl::OkStatus();
           },
       .on_text_end = [&] { return view_check.Verdict(); }});
  RETURN_IF_ERROR(absl::IsCancelled(status) ? CheckInterrupt() : status);
  if (dataset.training.empty()) {
    return absl::InvalidArgumentError("the input has no position to tune on");
  }
  return dataset;
}

}  // namespace basil
