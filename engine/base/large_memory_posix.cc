// For macOS and WebAssembly, which have no huge pages to ask for.

#include "engine/base/large_memory.h"

namespace basil {

LargeMemory AllocateLarge(size_t bytes) {
  constexpr size_t kAlignment = 4096;
  void* memory = nullptr;
  return LargeMemory(posix_memalign(&memory, kAlignment, bytes) == 0 ? memory
                                                                     : nullptr);
}

void FreeDeleter::operator()(void* memory) const { std::free(memory); }

}  // namespace basil
