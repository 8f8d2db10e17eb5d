// A second search, which looks only for mates.
//
// When one side is far ahead, an ordinary search spends its time on winning
// more material, and prunes the sacrifices and quiet moves that mate. The
// hunter prunes less, and steers by the MatingEvaluator. It takes turns with
// the main thread in such positions, and only a mate that it proves is used.

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "engine/search/worker.h"

namespace basil {

class MateHunter {
 public:
  explicit MateHunter(Table& table) : table_(table) {}

  void Clear();
  void StartSearch();

  // After each iteration of the main thread, which has searched `nodes` so far.
  // The quickest mate that either search has found so far becomes the first of
  // the `lines`.
  void TakeTurn(Job& job, uint64_t nodes, std::vector<Line>& lines);

 private:
  void Hunt(Job& job, uint64_t nodes);
  void Remember(const Line& line);

  Table& table_;
  std::unique_ptr<Worker> worker_;  // Most searches never need one.
  bool wanted_ = false;
  bool begun_ = false;
  std::optional<Line> mate_;
};

}  // namespace basil
