#include <string>
#include <vector>

#include "engine/io/file.h"
#include "engine/io/line_reader.h"
#include "engine/io/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> Lines(absl::string_view text) {
  LineReader reader = LineReader::FromText(text, "text");
  std::vector<std::string> lines;
  while (reader.Next()) lines.emplace_back(reader.line());
  if (!reader.status().ok()) lines.emplace_back(reader.status().message());
  return lines;
}

TEST(LineReaderTest, ReadsEveryKindOfLineEnd) {
  for (const char* text : {"a\n\nb\n", "a\r\n\r\nb\r\n", "a\r\rb",
                           "\xEF\xBB\xBF"
                           "a\n\nb"}) {
    EXPECT_THAT(Lines(text), ElementsAre("a", "", "b"));
  }
  EXPECT_THAT(Lines(""), ElementsAre());
}

TEST(LineReaderTest, IgnoresControlBytesAtTheEndsOfLines) {
  EXPECT_THAT(Lines(absl::string_view("a\0\r\nb\f\n\x1a\0", 9)),
              ElementsAre("a", "b", ""));
}

TEST(LineReaderTest, NamesTheLineThatIsNotText) {
  EXPECT_THAT(Lines(absl::string_view("a\nb\0c", 5)),
              ElementsAre("a", HasSubstr("text:2: not text")));
  EXPECT_THAT(Lines(std::string(LineReader::kMaxLineBytes + 1, 'x')),
              ElementsAre(HasSubstr("text:1: line longer")));
}

TEST(FileTest, ErrorsNameThePathAndCause) {
  EXPECT_EQ(ReadFile("no/such", 9).status().message(),
            "no/such: No such file or directory");
  EXPECT_EQ(ReadFile(".", 9).status().message(), ".: Is a directory");
  EXPECT_FALSE(ReadFile(ScratchFile("big", "0123456789"), 9).ok());
}

TEST(AtomicFileTest, ReplacesOnlyOnCommit) {
  const std::string path = ScratchFile("out", "old");
  EXPECT_TRUE(AtomicFile::Create(path)->Write("abandoned").ok());
  EXPECT_EQ(*ReadFile(path, 99), "old");
  EXPECT_TRUE(WriteFile(path, "new").ok());
  EXPECT_EQ(*ReadFile(path, 99), "new");
}

}  // namespace
}  // namespace basil
