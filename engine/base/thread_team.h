// Threads that stay alive between jobs, for work that comes in pieces of a
// millisecond or so.

#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <thread>
#include <vector>

namespace basil {

class ThreadTeam {
 public:
  // The calling thread is one of the `size`.
  explicit ThreadTeam(int size);
  ~ThreadTeam();

  int size() const { return size_; }

  // Calls `work(0)` to `work(size() - 1)` at once, the first on this thread,
  // and returns when all have.
  void Run(const std::function<void(int)>& work);

 private:
  void Start(const std::function<void(int)>* work);
  void Help(int index);

  const int size_;
  const std::function<void(int)>* work_ = nullptr;  // Null ends the helpers.
  std::atomic<uint32_t> jobs_ = 0;
  std::atomic<uint32_t> busy_helpers_ = 0;
  std::vector<std::jthread> helpers_;
};

}  // namespace basil
