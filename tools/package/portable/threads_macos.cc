// macOS gives a new thread 512 KB of stack, which the longest line outgrows,
// and std::thread cannot ask for more. So this stands in front of the system's
// call.

#include <dlfcn.h>
#include <pthread.h>

extern "C" int pthread_create(pthread_t* thread, const pthread_attr_t* wanted,
                              void* (*run)(void*), void* argument) {
  const auto create = reinterpret_cast<decltype(&pthread_create)>(
      dlsym(RTLD_NEXT, "pthread_create"));
  pthread_attr_t roomy;
  pthread_attr_init(&roomy);
  pthread_attr_setstacksize(&roomy, 8 << 20);
  const int error = create(thread, wanted ? wanted : &roomy, run, argument);
  pthread_attr_destroy(&roomy);
  return error;
}
