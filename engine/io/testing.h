// Scratch files for tests.

#pragma once

#include <string>

#include "engine/base/check.h"
#include "engine/io/file.h"
#include "gtest/gtest.h"

namespace basil {

// A path that no other test case uses.
inline std::string ScratchPath(const std::string& name) {
  const auto* test = testing::UnitTest::GetInstance()->current_test_info();
  return testing::TempDir() + "/" + test->name() + "-" + name;
}

inline std::string ScratchFile(const std::string& name,
                               absl::string_view bytes) {
  std::string path = ScratchPath(name);
  BASIL_CHECK(WriteFile(path, bytes).ok());
  return path;
}

}  // namespace basil
