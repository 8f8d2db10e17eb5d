// Runs one function on several threads.

#pragma once

#include <thread>
#include <vector>

namespace basil {

#ifdef __EMSCRIPTEN__
// A page has threads only if its server sends special headers.
inline constexpr bool kHasThreads = false;
#else
inline constexpr bool kHasThreads = true;
#endif

// Calls `work(0)` to `work(count - 1)` at once, the first on this thread, and
// returns when all have.
template <typename Work>
void RunOnThreads(int count, const Work& work) {
  std::vector<std::jthread> helpers;
  for (int i = 1; i < count; ++i) helpers.emplace_back([&work, i] { work(i); });
  if (count > 0) work(0);
}

}  // namespace basil
