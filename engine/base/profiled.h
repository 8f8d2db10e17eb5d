// Marks a hot function that is normally inlined, but that keeps its own name
// under --config=profile so that a profiler can tell it from its caller.

#pragma once

#ifdef BASIL_PROFILE
#define BASIL_PROFILED [[gnu::noinline]] inline
#else
#define BASIL_PROFILED [[gnu::always_inline]] inline
#endif
