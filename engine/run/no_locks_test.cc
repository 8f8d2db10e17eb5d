// As on a cluster's file system.

#include <cerrno>

#include "engine/io/appender.h"
#include "engine/io/testing.h"
#include "engine/run/run_folder.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

extern "C" int flock(
    int /*file*/, int /*operation*/) {  // NOLINT(readability-identifier-naming)
  errno = ENOSYS;
  return -1;
}

namespace basil {
namespace {

TEST(NoLocksTest, ARunWorksAndASecondWriterIsStillFound) {
  const RunFolder folder = RunFolder::Open(ScratchPath("run")).value();
  Appender first = Appender::Open(folder.Path("games")).value();
  Appender second = Appender::Open(folder.Path("games")).value();
  EXPECT_TRUE(first.Append("one").ok());
  EXPECT_THAT(second.Append("two").message(),
              testing::HasSubstr("another process"));
  EXPECT_TRUE(first.Append("three").ok());
  EXPECT_EQ(ReadFile(folder.Path("games"), 99).value(), "onethree");
}

}  // namespace
}  // namespace basil
