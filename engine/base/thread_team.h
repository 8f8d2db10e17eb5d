// Runs one function on several threads. They stay alive between jobs, which
// may be as short as a millisecond.

#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <thread>
#include <vector>

namespace basil {

#ifdef __EMSCRIPTEN__
// A page has threads only if its server sends special headers.
inline constexpr bool kHasThreads = false;
#else
inline constexpr bool kHasThreads = true;
#endif

class ThreadTeam {
 public:
  // The calling thread is one of the `size`.
  explicit ThreadTeam(int size);
  ~ThreadTeam();

  int size() const { return 1 + static_cast<int>(helpers_.size()); }
  // Adds a thread, between jobs. Throws as std::thread does if there is no
  // room.
  void Grow();

  // Calls `work(0)` to `work(size() - 1)` at once, the first on this thread,
  // and returns when all have.
  void Run(const std::function<void(int)>& work);

 private:
  void Start(const std::function<void(int)>* work);
  void Help(int index, uint32_t first_job);

  const std::function<void(int)>* work_ = nullptr;  // Null ends the helpers.
  std::atomic<uint32_t> jobs_ = 0;
  std::atomic<uint32_t> busy_helpers_ = 0;
  std::vector<std::jthread> helpers_;
};

}  // namespace basil
