#include "tools/package/processor.h"

#include "gtest/gtest.h"

namespace basil {
namespace {

using enum ProcessorLevel;

TEST(ProcessorTest, WideVectorsNeedTheSystemToo) {
  const auto level = [](unsigned saved_registers, bool slow_pext = false) {
    return Processor{~0U, ~0U, ~0U, saved_registers, slow_pext}.FastestLevel();
  };
  EXPECT_EQ(level(0xe7), kAvx512);
  EXPECT_EQ(level(0x07), kPext);
  EXPECT_EQ(level(0x07, true), kAvx2);
  EXPECT_EQ(level(0x03), kSse4);
  EXPECT_EQ(level(0), kSse4);
  EXPECT_EQ(Processor{}.FastestLevel(), kSse2);
}

TEST(ProcessorTest, AgreesWithTheCompilersOwnCheck) {
  const ProcessorLevel level = Processor::OfThisMachine().FastestLevel();
  EXPECT_EQ(level >= kSse4, __builtin_cpu_supports("x86-64-v2") != 0);
  EXPECT_EQ(level >= kAvx2, __builtin_cpu_supports("x86-64-v3") != 0);
  EXPECT_EQ(level >= kAvx512, __builtin_cpu_supports("x86-64-v4") != 0);
}

}  // namespace
}  // namespace basil
