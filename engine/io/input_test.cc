#include "engine/io/input.h"

#include <string>
#include <vector>

#include "engine/io/testing.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

namespace basil {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// With any error last.
std::vector<std::string> LinesOfFile(const std::string& path,
                                     const std::string& encoding = "") {
  absl::StatusOr<LineReader> reader = OpenText(path, encoding);
  if (!reader.ok()) return {std::string(reader.status().message())};
  std::vector<std::string> lines;
  while (reader->Next()) lines.emplace_back(reader->line());
  if (!reader->status().ok()) lines.emplace_back(reader->status().message());
  return lines;
}

// They were made by gzip twice over, by pzstd as Lichess's are, and by zip.
TEST(InputTest, ReadsCompressedFiles) {
  EXPECT_THAT(LinesOfFile("testdata/packed/lines.gz"),
              ElementsAre("one", "two"));
  EXPECT_THAT(LinesOfFile("testdata/packed/lines.zst"),
              ElementsAre("one", "two"));
  EXPECT_THAT(LinesOfFile("testdata/packed/lines.zip"),
              ElementsAre("one", "two", "", "three"));
  EXPECT_THAT(LinesOfFile(ScratchFile("plain.gz", "one")), ElementsAre("one"));
  EXPECT_THAT(LinesOfFile(ScratchFile("empty", "")), ElementsAre());
}

TEST(InputTest, ReadsTheLargestWindowOfZstd) {
  EXPECT_THAT(LinesOfFile("testdata/packed/long.zst"),
              ElementsAre("one", "two"));
}

// Some bits, such as those of a date, do not matter.
TEST(InputTest, NoFlippedBitChangesTheTextUnnoticed) {
  for (const std::string name :
       {"lines.gz", "long.zst", "lines.xz", "lines.bz2"}) {
    const std::string bytes = ReadFile("testdata/packed/" + name, 9999).value();
    // After the signature.
    for (size_t bit = 80; bit < 8 * bytes.size(); ++bit) {
      std::string flipped = bytes;
      flipped[bit / 8] = static_cast<char>(flipped[bit / 8] ^ 1 << bit % 8);
      ASSERT_THAT(LinesOfFile(ScratchFile(name, flipped)),
                  testing::AnyOf(ElementsAre("one", "two"),
                                 testing::Contains(HasSubstr(name + ":"))))
          << name << " " << bit;
    }
  }
}

TEST(InputTest, ACompressedFileThatIsCutShortIsAnError) {
  for (const char* name : {"lines.gz", "lines.zst", "lines.zip"}) {
    const std::string bytes =
        ReadFile(std::string("testdata/packed/") + name, 9999).value();
    const size_t kept =
        bytes.starts_with("PK") ? bytes.find("one") + 2 : bytes.size() - 10;
    EXPECT_THAT(LinesOfFile(ScratchFile(name, bytes.substr(0, kept))),
                testing::Contains(HasSubstr("cannot be decompressed")))
        << name;
  }
}

TEST(InputTest, ConvertsOnlyTheEncodingThatItIsGiven) {
  const std::string cyrillic = ScratchFile("cp1251", "\xd2\xe0\xeb\xfc\r\n");
  EXPECT_THAT(LinesOfFile(cyrillic, "windows-1251"), ElementsAre("Таль"));
  EXPECT_THAT(LinesOfFile(cyrillic), ElementsAre("\xd2\xe0\xeb\xfc"));
  EXPECT_THAT(LinesOfFile(cyrillic, "klingon"),
              ElementsAre(HasSubstr("no encoding is called 'klingon'")));
  EXPECT_THAT(LinesOfFile(ScratchFile("bad", "a\nb\nc\xff\n"), "UTF-8"),
              ElementsAre("a", "b", HasSubstr("bad:3: not valid UTF-8")));

  // Long enough for characters to straddle blocks.
  std::string wide = "\xff\xfe";
  for (int i = 0; i < 30'000; ++i) wide.append("\x3d\xd8\x00\xde\n\0", 6);
  const std::string path = ScratchFile("utf16", wide);
  EXPECT_EQ(LinesOfFile(path, "UTF-16"),
            std::vector<std::string>(30'000, "😀"));
  EXPECT_THAT(LinesOfFile(path), ElementsAre(HasSubstr("--encoding=UTF-16")));
}

}  // namespace
}  // namespace basil
