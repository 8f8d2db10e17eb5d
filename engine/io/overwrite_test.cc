#include "engine/io/overwrite.h"

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>
#include <string>

#include "engine/io/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using std::filesystem::perms;
using testing::HasSubstr;

TEST(OverwritePolicyTest, AllowsOnlyAProgramsOwnOutput) {
  const auto refusal = [](const OverwritePolicy& policy,
                          const std::string& path) {
    return std::string(policy.Check(path, Containing("ours")).message());
  };
  const std::string ours = ScratchFile("ours", "ours");
  const std::string pgn = ScratchFile("pgn", "[Event \"?\"]\n");
  EXPECT_EQ(refusal({}, ours), "");
  EXPECT_EQ(refusal({}, ScratchPath("new")), "");
  EXPECT_EQ(refusal({}, ScratchFile("empty", "")), "");
  EXPECT_THAT(refusal({}, pgn),
              HasSubstr("is a PGN file that this command did not write"));
  EXPECT_EQ(refusal({.force = true}, pgn), "");

  std::filesystem::create_symlink(ours, ScratchPath("link"));
  EXPECT_THAT(refusal({{ScratchPath("link")}}, ours),
              HasSubstr("also an input"));
  std::filesystem::permissions(ours, perms::owner_read);
  EXPECT_THAT(refusal({}, ours), HasSubstr("read-only"));
  EXPECT_THAT(refusal({}, ScratchPath("no/folder")), HasSubstr("No such file"));
  EXPECT_THAT(refusal({}, testing::TempDir()), HasSubstr("Is a directory"));
}

TEST(AtomicFileTest, KeepsPermissionsAndLinks) {
  const std::string path = ScratchFile("private", "old");
  std::filesystem::permissions(path, perms::owner_read | perms::owner_write);
  const std::string link = ScratchPath("link");
  std::filesystem::create_symlink(path, link);
  EXPECT_TRUE(AtomicFile::Create(link)->Write("abandoned").ok());
  EXPECT_EQ(*ReadFile(path, 99), "old");
  EXPECT_TRUE(WriteFile(link, "new").ok());
  EXPECT_EQ(*ReadFile(path, 99), "new");
  EXPECT_EQ(std::filesystem::status(path).permissions(),
            perms::owner_read | perms::owner_write);
}

TEST(AtomicFileTest, AppendsToAStreamOfTheProcess) {
  const std::string path = ScratchFile("all", "old ");
  const int stream = open(path.c_str(), O_WRONLY | O_APPEND);
  EXPECT_TRUE(WriteFile("/dev/fd/" + std::to_string(stream), "new").ok());
  close(stream);
  EXPECT_EQ(*ReadFile(path, 99), "old new");
}

}  // namespace
}  // namespace basil
