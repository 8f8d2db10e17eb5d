// What the search does: how often each rule is tried and how often it fires,
// and the nodes at each depth. Only --config=counting keeps these counts. In
// any other build the calls compile to nothing.

#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <string>

namespace basil {

#ifdef BASIL_COUNTING
inline constexpr bool kCounting = true;
#else
inline constexpr bool kCounting = false;
#endif

class SearchCounters {
 public:
  struct Rule {
    std::atomic<uint64_t> tried;
    std::atomic<uint64_t> fired;
  };

  // These are for all the searches of the process together.
  static Rule& RuleNamed(const char* name);
  static void CountNode(int depth);
  // Two tables. Counting then starts again from zero.
  static std::string TakeReport();
};

// A string literal as a template argument.
template <size_t kSize>
struct RuleName {
  // NOLINTNEXTLINE(google-explicit-constructor,modernize-avoid-c-arrays)
  constexpr RuleName(const char (&name)[kSize]) {
    std::copy_n(name, kSize, text.begin());
  }

  std::array<char, kSize> text = {};
};

// Returns `outcome`. The rule has fired unless that is false or zero.
template <RuleName kName, typename Outcome>
[[gnu::always_inline]] inline Outcome Counted(Outcome outcome) {
  if constexpr (kCounting) {
    static auto& rule = SearchCounters::RuleNamed(kName.text.data());
    ++rule.tried;
    rule.fired += outcome != 0;
  }
  return outcome;
}

// Quiescence has depth 0.
[[gnu::always_inline]] inline void CountNode(int depth) {
  if constexpr (kCounting) SearchCounters::CountNode(depth);
}

}  // namespace basil
