#include "engine/run/journal.h"

#include <string>
#include <vector>

#include "engine/io/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

absl::StatusOr<Journal> Open(const RunFolder& folder, const std::string& name) {
  return Journal::Open(folder, "journal", {{"name", name}},
                       [](absl::string_view text) {
                         return Settings{{"name", std::string(text)}};
                       });
}

// Reads the journal to its end, and then adds to it.
std::vector<int> Resume(const RunFolder& folder, const std::vector<int>& more) {
  Journal journal = Open(folder, "a").value();
  std::vector<int> entries;
  for (; journal.earlier(); journal.Advance())
    entries.push_back(*journal.earlier());
  for (const int entry : more) EXPECT_TRUE(journal.Add(entry).ok());
  return entries;
}

TEST(JournalTest, KeepsEveryWholeEntryWhereverItIsCut) {
  const RunFolder folder = RunFolder::Open(ScratchPath("run")).value();
  Resume(folder, {1, 22, 333});
  const std::string whole = ReadFile(folder.Path("journal"), 999).value();
  for (size_t size = whole.find('\n') + 1; size <= whole.size(); ++size) {
    const std::string cut = whole.substr(0, size);
    ASSERT_TRUE(WriteFile(folder.Path("journal"), cut).ok());
    std::vector<int> expected = {1, 22, 333};
    expected.resize(std::max<int>(std::ranges::count(cut, '\n') - 2, 0));
    ASSERT_EQ(Resume(folder, {4}), expected) << size;
    expected.push_back(4);
    ASSERT_EQ(Resume(folder, {}), expected) << size;
  }
}

TEST(JournalTest, OtherSettingsAreRefused) {
  const RunFolder folder = RunFolder::Open(ScratchPath("run")).value();
  Resume(folder, {1});
  EXPECT_THAT(Open(folder, "b").status().message(),
              HasSubstr("other settings (name: a -> b)"));
  EXPECT_THAT(Resume(folder, {}), ElementsAre(1));
}

TEST(JournalTest, Version1Opens) {
  const RunFolder folder = RunFolder::Open(ScratchPath("run")).value();
  ASSERT_TRUE(WriteFile(folder.Path("journal"),
                        ReadFile("testdata/journal-v1.txt", 999).value())
                  .ok());
  EXPECT_THAT(Resume(folder, {}), ElementsAre(1, 22));
}

TEST(JournalTest, LeavesAnotherFileAlone) {
  const RunFolder folder = RunFolder::Open(ScratchPath("run")).value();
  ASSERT_TRUE(WriteFile(folder.Path("journal"), "Dear diary").ok());
  EXPECT_FALSE(Open(folder, "a").ok());
  EXPECT_EQ(ReadFile(folder.Path("journal"), 99).value(), "Dear diary");
}

TEST(RunFolderTest, KeepsASecondRunOut) {
  {
    const RunFolder first = RunFolder::Open(ScratchPath("run")).value();
    EXPECT_THAT(RunFolder::Open(first.path()).status().message(),
                HasSubstr("another process"));
  }
  EXPECT_TRUE(RunFolder::Open(ScratchPath("run")).ok());
}

}  // namespace
}  // namespace basil
