#include "engine/search/counters.h"

#include <map>
#include <mutex>

#include "absl/strings/str_format.h"
#include "engine/search/score.h"

namespace basil {
namespace {

struct AllCounts {
  std::mutex mutex;  // For the map, and not for the counts in it.
  std::map<std::string, SearchCounters::Rule> rules;
  std::array<std::atomic<uint64_t>, kMaxDepth + 1> nodes;
};

AllCounts& ProcessCounts() {
  static AllCounts counts;
  return counts;
}

}  // namespace

SearchCounters::Rule& SearchCounters::RuleNamed(const char* name) {
  const std::lock_guard lock(ProcessCounts().mutex);
  return ProcessCounts().rules[name];
}

void SearchCounters::CountNode(int depth) { ++ProcessCounts().nodes[depth]; }

std::string SearchCounters::TakeReport() {
  AllCounts& counts = ProcessCounts();
  const std::lock_guard lock(counts.mutex);
  std::string text =
      absl::StrFormat("%-36s %12s %12s  share", "rule", "tried", "fired");
  for (auto& [name, rule] : counts.rules) {
    const uint64_t tried = rule.tried.exchange(0);
    const uint64_t fired = rule.fired.exchange(0);
    if (tried == 0) continue;
    absl::StrAppendFormat(
        &text, "\n%-36s %12d %12d %5.1f%%", name, tried, fired,
        100 * static_cast<double>(fired) / static_cast<double>(tried));
  }
  absl::StrAppendFormat(&text, "\n\ndepth %12s", "nodes");
  for (int depth = 0; depth <= kMaxDepth; ++depth) {
    if (const uint64_t nodes = counts.nodes[depth].exchange(0))
      absl::StrAppendFormat(&text, "\n%5d %12d", depth, nodes);
  }
  return text;
}

}  // namespace basil
