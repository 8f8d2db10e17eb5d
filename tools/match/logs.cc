#include "tools/match/logs.h"

#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <iostream>
#include <memory>

#include "absl/strings/str_format.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "engine/base/status_macros.h"
#include "engine/io/byte_stream.h"
#include "engine/io/file.h"
#include "engine/pgn/writer.h"

namespace basil {
namespace {

absl::StatusOr<std::shared_ptr<std::FILE>> OpenToAppend(
    const std::string& path) {
  File file(
      std::fopen(path == kStandardStream ? "/dev/stdout" : path.c_str(), "ae"));
  if (!file) return FileError(path);
  return std::shared_ptr<std::FILE>(std::move(file));
}

absl::Status AppendGame(const PgnGame& game, int file,
                        const std::string& path) {
  const std::string text = ToPgn(game);
  const ssize_t written = write(file, text.data(), text.size());
  if (written == std::ssize(text)) return absl::OkStatus();
  if (written >= 0 &&
      ftruncate(file, lseek(file, 0, SEEK_CUR) - written) == 0) {
    errno = ENOSPC;
  }
  return FileError(path);
}

}  // namespace

absl::StatusOr<GameObserver> OpenPgnLog(const std::string& path,
                                        const OverwritePolicy& policy) {
  if (path.empty()) return GameObserver();
  RETURN_IF_ERROR(policy.Check(path, OfKind(FileKind::kPgn)));
  ASSIGN_OR_RETURN(const std::shared_ptr<std::FILE> file, OpenToAppend(path));
  return [file, path](const MatchGame& game) {
    return AppendGame(game.record, fileno(file.get()), path);
  };
}

absl::StatusOr<TrafficLog> OpenTrafficLog(const std::string& path,
                                          const OverwritePolicy& policy) {
  if (path.empty()) return TrafficLog();
  RETURN_IF_ERROR(policy.Check(path, Containing(") > uci\n")));
  ASSIGN_OR_RETURN(const std::shared_ptr<std::FILE> file, OpenToAppend(path));
  return [file, path, warned = std::make_shared<std::atomic_flag>()](
             absl::string_view line) {
    absl::FPrintF(file.get(), "%s %s\n",
                  absl::FormatTime("%Y-%m-%dT%H:%M:%E3SZ", absl::Now(),
                                   absl::UTCTimeZone()),
                  line);
    if (std::fflush(file.get()) != 0 && !warned->test_and_set())
      std::cerr << "The log is incomplete: " << FileError(path).message()
                << "\n";
  };
}

}  // namespace basil
