// A page that shows a match as it goes on.

#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/arena/match.h"

namespace basil {

inline constexpr const char* kMatchPageTitle = "Engine match";

class MatchPage {
 public:
  // Call it after each game of a match between two engines.
  void Record(const Pentanomial& pairs);

  // The page of a running match reloads itself.
  std::string Html(const MatchPlan& plan, std::span<const MatchScore> scores,
                   bool running) const;

 private:
  // At every `stride_` pairs. The stride doubles so that they stay few.
  std::vector<Pentanomial> history_;
  int64_t stride_ = 1;
};

}  // namespace basil
