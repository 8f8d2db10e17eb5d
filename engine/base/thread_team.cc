#include "engine/base/thread_team.h"

#include <chrono>

namespace basil {
namespace {

// Waking a thread takes longer than most waits here, so it stays awake at
// first.
void AwaitValue(const std::atomic<uint32_t>& counter, uint32_t wanted) {
  using Clock = std::chrono::steady_clock;
  const auto sleep_time = Clock::now() + std::chrono::microseconds(500);
  for (uint32_t seen = 0; (seen = counter) != wanted;) {
    if (Clock::now() < sleep_time) {
      std::this_thread::yield();
    } else {
      counter.wait(seen);
    }
  }
}

}  // namespace

ThreadTeam::ThreadTeam(int size) {
  for (int i = 1; i < size; ++i) Grow();
}

void ThreadTeam::Grow() {
  helpers_.emplace_back(&ThreadTeam::Help, this, size(), jobs_ + 1);
}

ThreadTeam::~ThreadTeam() { Start(nullptr); }

void ThreadTeam::Run(const std::function<void(int)>& work) {
  Start(&work);
  work(0);
  AwaitValue(busy_helpers_, 0);
}

void ThreadTeam::Start(const std::function<void(int)>* work) {
  work_ = work;
  busy_helpers_ = size() - 1;
  ++jobs_;
  jobs_.notify_all();
}

void ThreadTeam::Help(int index, uint32_t first_job) {
  for (uint32_t job = first_job;; ++job) {
    AwaitValue(jobs_, job);
    if (!work_) return;
    (*work_)(index);
    if (--busy_helpers_ == 0) busy_helpers_.notify_one();
  }
}

}  // namespace basil
