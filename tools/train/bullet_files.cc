#include "tools/train/bullet_files.h"

#include <filesystem>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/base/status_macros.h"
#include "engine/io/checksum.h"
#include "engine/io/file.h"
#include "engine/io/overwrite.h"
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

}  // namespace

absl::StatusOr<Network> ReadBulletFile(const std::string& source,
                                       std::optional<bool> mirrored) {
  ASSIGN_OR_RETURN(const std::string bytes, ReadFile(source, kMaxNetworkBytes));
  absl::StatusOr<Network> network = ConvertBulletNetwork(bytes);
  RETURN_IF_ERROR(InFile(source, network.status()));
  const std::string note = FileHead(NotePath(source));
  network->architecture.mirrored =
      mirrored.value_or(absl::StrContains(note, ChecksumLine(bytes)) &&
                        absl::StrContains(note, "\nMirroring: "));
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
  const OverwritePolicy policy = {{source}, force};
  RETURN_IF_ERROR(CreateFolder(folder));
  RETURN_IF_ERROR(policy.Check(note_path, Containing("\nCRC-32: ")));
  RETURN_IF_ERROR(policy.Check(path, [&](absl::string_view) {
    return absl::StrContains(
        FileHead(note_path),
        ChecksumLine(ReadFile(path, kMaxNetworkBytes).value_or("")));
  }));
  const std::string layout = DescribeBulletLayout(network.architecture);
  RETURN_IF_ERROR(WriteFile(note_path, layout + ChecksumLine(*bytes)));
  RETURN_IF_ERROR(WriteFile(path, *bytes));
  return absl::StrCat("Wrote ", path, ".\n", layout);
}

}  // namespace basil
