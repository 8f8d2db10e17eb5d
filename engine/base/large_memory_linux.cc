#include <sys/mman.h>

#include <cstdint>
#include <fstream>
#include <string>

#include "engine/base/large_memory.h"

namespace basil {
namespace {

size_t AvailableBytes() {
  std::ifstream info("/proc/meminfo");
  for (std::string word; info >> word;) {
    size_t kilobytes = 0;
    if (word == "MemAvailable:" && info >> kilobytes) return kilobytes << 10;
  }
  return SIZE_MAX;
}

}  // namespace

LargeMemory AllocateLarge(size_t bytes) {
  // Linux would promise more than it has, and kill the process on first use.
  if (bytes > AvailableBytes()) return nullptr;

  constexpr size_t kHugePage = size_t{2} << 20;
  bytes = (bytes + kHugePage - 1) / kHugePage * kHugePage;
  LargeMemory memory(std::aligned_alloc(kHugePage, bytes));
  if (memory) madvise(memory.get(), bytes, MADV_HUGEPAGE);
  return memory;
}

void FreeDeleter::operator()(void* memory) const { std::free(memory); }

}  // namespace basil
