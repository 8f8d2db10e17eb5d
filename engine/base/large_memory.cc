#include "engine/base/large_memory.h"

#include <new>

namespace basil {

void* OnHugePages::operator new(size_t bytes) {
  LargeMemory memory = AllocateLarge(bytes);
  if (!memory) throw std::bad_alloc();
  return memory.release();
}

void OnHugePages::operator delete(void* memory) { FreeDeleter()(memory); }

}  // namespace basil
