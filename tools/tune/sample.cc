#include "tools/tune/sample.h"

#include <algorithm>

#include "eval/handcrafted/handcrafted.h"

namespace basil {

Sample::Sample(const Position& position, Label label)
    : phase_(GamePhase(position)), label_(label) {
  const auto [white, black] = CountTerms(position).counts;
  std::vector<Fact> facts;
  facts.reserve(256);
  int part = 0;
  const auto add_part = [&](Sum sum, int white_share, int black_share) {
    int end = 0;
    for (const TermInfo& term : kTerms) {
      end += term.size();
      if (term.sum != sum) continue;
      for (int i = end - term.size(); i < end; ++i) {
        for (int left = white_share * white[i] + black_share * black[i];
             left != 0;) {
          const int count = std::clamp(left, -Fact::kMaxCount, Fact::kMaxCount);
          facts.emplace_back(i, count);
          left -= count;
        }
      }
    }
    bounds_[++part] = facts.size();
  };
  add_part(Sum::kScore, 1, -1);
  add_part(Sum::kDanger, 1, 0);
  add_part(Sum::kDanger, 0, 1);
  add_part(Sum::kScale, 1, 0);
  add_part(Sum::kScale, 0, 1);
  // A copy has no spare capacity.
  facts_ = facts;
}

}  // namespace basil
