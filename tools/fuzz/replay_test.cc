// Replays the fuzzers' seeds, and each input that once found a fault.

#include <filesystem>
#include <string>

#include "engine/io/file.h"
#include "gtest/gtest.h"
#include "tools/fuzz/targets.h"

namespace basil {
namespace {

TEST(ReplayTest, NoKeptInputFailsItsTargetsChecks) {
  for (const FuzzTarget& target : kFuzzTargets) {
    int inputs = 0;
    for (const auto& file : std::filesystem::directory_iterator(
             "testdata/fuzz/" + std::string(target.name))) {
      target.run(ReadFile(file.path(), 1 << 20).value());
      ++inputs;
    }
    EXPECT_GT(inputs, 0) << target.name;
  }
}

}  // namespace
}  // namespace basil
