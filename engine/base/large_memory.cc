#include "engine/base/large_memory.h"

#include <sys/mman.h>
#include <unistd.h>

#include <new>

namespace basil {

LargeMemory AllocateLarge(size_t bytes) {
  // Linux would promise more than it has, and kill the process on first use.
  const size_t installed = static_cast<size_t>(sysconf(_SC_PHYS_PAGES)) *
                           static_cast<size_t>(sysconf(_SC_PAGESIZE));
  if (bytes > installed / 10 * 9) return nullptr;

  constexpr size_t kHugePage = size_t{2} << 20;
  bytes = (bytes + kHugePage - 1) / kHugePage * kHugePage;
  LargeMemory memory(std::aligned_alloc(kHugePage, bytes));
  if (memory) madvise(memory.get(), bytes, MADV_HUGEPAGE);
  return memory;
}

void* OnHugePages::operator new(size_t bytes) {
  LargeMemory memory = AllocateLarge(bytes);
  if (!memory) throw std::bad_alloc();
  return memory.release();
}

void OnHugePages::operator delete(void* memory) { std::free(memory); }

}  // namespace basil
