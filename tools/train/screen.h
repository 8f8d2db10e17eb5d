// A quick judgement of a network without games: how far its static win chances
// are from those of deep searches. It orders networks nearly as matches do.

#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "datagen/foreign/read_data.h"
#include "eval/nnue/network.h"
#include "tools/train/example.h"

namespace basil {

class Screen {
 public:
  // Each position costs time in every round, and more would add little.
  static constexpr size_t kMaxPositions = 100'000;

  // The first quiet positions of a file of games or of labelled lines.
  static absl::StatusOr<Screen> Read(const std::string& path,
                                     const std::string& encoding);

  // The mean squared error. The network's scores are first stretched to fit
  // best, because their unit says nothing about its strength.
  double Error(const Network& network) const;

  // The files that `paths` name, apart from the screen's own.
  absl::StatusOr<std::vector<std::string>> OtherFiles(
      const std::vector<std::string>& paths, const DataFormat& format) const;

  const std::string& path() const { return path_; }
  // Changes with the positions and their scores.
  uint32_t checksum() const;

 private:
  std::string path_;
  std::vector<Example> examples_;
};

}  // namespace basil
