#include "tools/tune/dataset.h"

#include <cmath>
#include <memory>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_cat.h"
#include "datagen/format/positions.h"
#include "engine/base/status_macros.h"
#include "engine/io/input.h"
#include "engine/io/program.h"
#include "engine/io/progress.h"
#include "engine/notation/epd.h"
#include "engine/notation/fen.h"
#include "eval/endgame/known_endings.h"

namespace basil {
namespace {

class DatasetBuilder {
 public:
  DatasetBuilder(const DatasetOptions& options, const Weights& weights,
                 const Model& engine)
      : options_(options),
        weights_(ToReal(weights)),
        engine_(engine.NewEvaluator()) {}

  absl::Status Read(const std::string& path) {
    const DataFormat format = {options_.format, options_.encoding};
    // Text is read here, since its labels may be missing or from another view.
    if (format.kind != DataFormat::kBasil && format.kind != DataFormat::kText)
      return ReadData({path}, format, Visitor(format));
    ASSIGN_OR_RETURN(ByteStream bytes, OpenInput(path));
    if (HoldsGames(bytes)) return ReadGameStream(std::move(bytes), Visitor({}));
    ASSIGN_OR_RETURN(LineReader reader,
                     ReadAsText(std::move(bytes), options_.encoding));
    return ReadText(reader);
  }

  bool full() const { return size() >= options_.max_positions; }
  Dataset Take() { return std::move(dataset_); }

 private:
  GameVisitor Visitor(const DataFormat& format) {
    return format.VisitorOf([this, format](const TrainingGame& game) {
      if (format.holds_games() && !seen_games_.insert(game.hash).second)
        return absl::OkStatus();
      for (const TrainingPosition& kept : game.positions) {
        const Label label = {static_cast<float>(kept.result) / 2,
                             kept.white_score};
        RETURN_IF_ERROR(
            Add({kept.position, label}, game.HeldOut(options_.held_out_share)));
      }
      return absl::OkStatus();
    });
  }

  absl::Status ReadText(LineReader& reader) {
    view_check_ = {};
    int64_t count = 0;
    absl::Status status;
    while (!full() && status.ok() && reader.Next()) {
      if (IsFillerLine(reader.line(), count == 0)) continue;
      const auto labelled =
          ParseLabelledLine(reader.line(), options_.text_views);
      if (labelled.ok()) {
        ++count;
        Random block(1, text_positions_++ / kPositionsHeldOutTogether);
        status = Add(*labelled, block.Unit() < options_.held_out_share);
      } else {
        status = reader.Error(labelled.status().message());
      }
    }
    status.Update(reader.status());
    status.Update(InFile(reader.name(), view_check_.Verdict()));
    if (count > 0 || size() > 0) return status;
    status.Update(InFile(reader.name(), absl::InvalidArgumentError(
                                            "has no position to tune on")));
    return reader.Explain(status, FileKind::kPositions);
  }

  int64_t size() const {
    return std::ssize(dataset_.training) + std::ssize(dataset_.held_out);
  }

  absl::Status Add(const LabelledPosition& labelled, bool held_out) {
    const auto& [position, label] = labelled;
    RETURN_IF_ERROR(CheckInterrupt());
    if (full()) return absl::OutOfRangeError("enough positions");
    if (position.InCheck() ||
        std::abs(label.score.value_or(0)) > kMaxQuietScore ||
        KnownEndingScore(position)) {
      return absl::OkStatus();
    }
    const int played = ForSide(position.turn(), engine_->Evaluate(position));
    if (std::abs(played) > kMaxQuietScore) return absl::OkStatus();
    view_check_.Add(labelled, played);

    Sample sample(position, label);
    const RealEvaluation model(weights_, sample);
    if (std::abs(model.white_score() - played) > model.RoundingBound()) {
      return absl::InternalError(
          absl::StrCat("the tuner's model gives ", model.white_score(),
                       " but the engine ", played, " for ", ToFen(position)));
    }
    (held_out ? dataset_.held_out : dataset_.training)
        .push_back(std::move(sample));
    if (size() % 4096 == 0 && progress_.Due()) {
      progress_.Show(absl::StrCat("read ", size(), " positions"));
    }
    return absl::OkStatus();
  }

  const DatasetOptions& options_;
  RealWeights weights_;
  std::unique_ptr<Evaluator> engine_;
  Dataset dataset_;
  int64_t text_positions_ = 0;  // In all files.
  absl::flat_hash_set<uint64_t> seen_games_;
  ViewCheck view_check_;
  Progress progress_;
};

}  // namespace

absl::StatusOr<Dataset> ReadDataset(const std::vector<std::string>& paths,
                                    const DatasetOptions& options,
                                    const Weights& weights,
                                    const Model& engine) {
  DatasetBuilder builder(options, weights, engine);
  ASSIGN_OR_RETURN(const std::vector<std::string> files,
                   ListFiles(paths, DataFormat{options.format}.extensions()));
  for (const std::string& file : files) {
    const absl::Status status = builder.Read(file);
    if (!absl::IsOutOfRange(status)) RETURN_IF_ERROR(status);
    if (builder.full()) break;
  }
  Dataset dataset = builder.Take();
  if (dataset.training.empty()) {
    return absl::InvalidArgumentError("the input has no position to tune on");
  }
  return dataset;
}

}  // namespace basil
