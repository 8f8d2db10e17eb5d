// The search's parameters as variables, for a build with BASIL_TUNING. Each
// thread has its own values, so one process can play two settings against each
// other. A search uses those of the thread that starts it.

#pragma once

#include <vector>

#include "engine/search/parameters.h"

namespace basil {

struct Tunable {
  const char* name;
  int initial;
  int min;
  int max;
  // A change that should just be felt.
  int step;
  // The calling thread's.
  int* value;
};

// None in an ordinary build.
inline std::vector<Tunable> Tunables() {
#ifdef BASIL_TUNING
#define BASIL_DESCRIBE(name, value, min, max, step) \
  {#name, value, min, max, step, &tuned::name},
  return {BASIL_SEARCH_PARAMETERS(BASIL_DESCRIBE)};
#undef BASIL_DESCRIBE
#else
  return {};
#endif
}

// `others` are another thread's, which must leave them alone meanwhile.
inline void AdoptTunables(const std::vector<Tunable>& others) {
  auto other = others.begin();
  for (const Tunable& own : Tunables()) *own.value = *other++->value;
}

}  // namespace basil
