#include "tools/train/screen.h"

#include <cmath>
#include <filesystem>
#include <system_error>
#include <utility>

#include "datagen/foreign/training_data.h"
#include "engine/base/minimum.h"
#include "engine/base/status_macros.h"
#include "engine/io/checksum.h"
#include "engine/io/interrupt.h"

namespace basil {

absl::StatusOr<Screen> Screen::Read(const std::string& path,
                                    const std::string& encoding) {
  Screen screen;
  screen.path_ = path;
  const absl::Status status = TrainingData{{path}, {.encoding = encoding}}.Read(
      {[&](const TrainingGame& game) {
        for (const TrainingPosition& kept : game.positions) {
          if (screen.examples_.size() == kMaxPositions)
            return absl::CancelledError();
          screen.examples_.push_back(
              Example::Of(kept.position, kept.white_score, kept.result));
        }
        return absl::OkStatus();
      }});
  RETURN_IF_ERROR(absl::IsCancelled(status) ? CheckInterrupt() : status);
  if (screen.examples_.empty()) {
    return absl::InvalidArgumentError(
        path + ": has no quiet position with a score and a result");
  }
  return screen;
}

double Screen::Error(const Network& network) const {
  constexpr Target kTarget;
  std::vector<std::pair<float, float>> outputs_and_chances;
  for (const Example& example : examples_) {
    outputs_and_chances.emplace_back(
        1.0 * ReferenceScore(network, example.ToSetup()) /
            kTarget.centipawn_scale,
        kTarget.For(example));
  }
  const auto error_at = [&](double log_stretch) {
    const auto stretch = static_cast<float>(std::exp(log_stretch));
    double sum = 0;
    for (const auto [output, chance] : outputs_and_chances)
      sum += std::pow(Sigmoid(stretch * output) - chance, 2);
    return sum / static_cast<double>(examples_.size());
  };
  return error_at(PlaceOfMinimum(-2, 2, 1e-3, error_at));
}

absl::StatusOr<std::vector<std::string>> Screen::OtherFiles(
    const std::vector<std::string>& paths, const DataFormat& format) const {
  ASSIGN_OR_RETURN(std::vector<std::string> files,
                   ListFiles(paths, format.extensions()));
  std::erase_if(files, [&](const std::string& file) {
    std::error_code error;
    return std::filesystem::equivalent(file, path_, error);
  });
  return files;
}

uint32_t Screen::checksum() const {
  uint32_t crc = 0;
  for (const Example& example : examples_) {
    crc = Crc32(BytesOf(example.pieces), crc);
    crc = Crc32(BytesOf(std::array{example.score}), crc);
  }
  return crc;
}

}  // namespace basil
