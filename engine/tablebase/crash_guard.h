// Survives a C library that follows a bad offset in a mapped file.

#pragma once

#include "absl/functional/function_ref.h"

namespace basil {

class CrashGuard {
 public:
  // Handles the process's crash signals from now on. Outside Survives they are
  // as fatal as ever.
  CrashGuard();

  // False if `work` crashed. It is abandoned where it stood, so it must hold no
  // lock and own nothing.
  bool Survives(absl::FunctionRef<void()> work) const;
};

}  // namespace basil
