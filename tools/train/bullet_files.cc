#include "tools/train/bullet_files.h"

#include <filesystem>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/base/random.h"
#include "engine/base/status_macros.h"
#include "engine/game/random_opening.h"
#include "engine/io/checksum.h"
#include "engine/io/file.h"
#include "engine/io/overwrite.h"
#include "engine/notation/fen.h"
#include "eval/nnue/network_file.h"
#include "tools/train/bullet.h"

namespace basil {
namespace {

// The file has no header to know it by. So an export has a note beside it, with
// its layout and this line.
std::string ChecksumLine(absl::string_view file) {
  return absl::StrFormat("CRC-32: %08x\n", Crc32(file));
}

std::string NotePath(const std::string& network_path) {
  return std::filesystem::path(network_path).replace_extension(".txt");
}

constexpr absl::string_view kScoresHeading =
    "# FEN | the exact score that quantised.bin gives the side to move\n";

// Whole random games, which visit the buckets as their kings roam and their
// pieces go.
std::string ScoredPositions(const Network& network) {
  constexpr int kPositions = 1000;
  constexpr int kLongestGame = 300;
  std::string text(kScoresHeading);
  Random random(1);
  for (int count = 0; count < kPositions;) {
    const std::optional<Position> position =
        RandomOpening(Position::Start(), count % kLongestGame, random);
    if (!position) continue;
    absl::StrAppend(&text, ToFen(*position), " | ",
                    ReferenceScore(network, position->ToSetup()), "\n");
    ++count;
  }
  return text;
}

}  // namespace

absl::StatusOr<Network> ReadBulletFile(const std::string& source,
                                       const ArchitectureChoice& choice) {
  ASSIGN_OR_RETURN(const std::string bytes, ReadFile(source, kMaxNetworkBytes));
  const std::string note = FileHead(NotePath(source));
  Architecture shape = ParseBulletLayout(
      absl::StrContains(note, ChecksumLine(bytes)) ? note : "");
  shape.output_buckets = choice.output_buckets.value_or(shape.output_buckets);
  shape.king_buckets = choice.king_buckets.value_or(shape.king_buckets);
  // As in bullet's examples, whose table of king buckets has four files.
  shape.mirrored =
      choice.mirrored.value_or(shape.mirrored || choice.king_buckets);
  absl::StatusOr<Network> network = ConvertBulletNetwork(bytes, shape);
  RETURN_IF_ERROR(InFile(source, network.status()));
  return network;
}

absl::StatusOr<std::string> WriteBulletFile(const Network& network,
                                            const std::string& source,
                                            const std::string& folder,
                                            bool force) {
  const absl::StatusOr<std::string> bytes = ToBulletNetwork(network);
  RETURN_IF_ERROR(InFile(source, bytes.status()));
  const std::string path = folder + "/quantised.bin";
  const std::string note_path = NotePath(path);
  const std::string scores_path = folder + "/scores.txt";
  const OverwritePolicy policy = {{source}, force};
  RETURN_IF_ERROR(CreateFolder(folder));
  RETURN_IF_ERROR(policy.Check(note_path, Containing("\nCRC-32: ")));
  RETURN_IF_ERROR(policy.Check(path, [&](absl::string_view) {
    return absl::StrContains(
        FileHead(note_path),
        ChecksumLine(ReadFile(path, kMaxNetworkBytes).value_or("")));
  }));
  RETURN_IF_ERROR(policy.Check(scores_path, Containing(kScoresHeading)));
  ASSIGN_OR_RETURN(const Network rounded,
                   ConvertBulletNetwork(*bytes, network.architecture));
  RETURN_IF_ERROR(WriteFile(scores_path, ScoredPositions(rounded)));
  const std::string layout = DescribeBulletLayout(network.architecture);
  RETURN_IF_ERROR(WriteFile(note_path, layout + ChecksumLine(*bytes)));
  RETURN_IF_ERROR(WriteFile(path, *bytes));
  return absl::StrCat("Wrote ", path, ", and ", scores_path,
                      " to check an engine by.\n", layout);
}

}  // namespace basil
