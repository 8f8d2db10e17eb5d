#include "tools/perft/counting.h"

#include <atomic>
#include <mutex>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/base/status_macros.h"
#include "engine/base/thread_team.h"
#include "engine/board/movegen.h"
#include "engine/board/perft.h"
#include "engine/io/input.h"
#include "engine/notation/epd.h"
#include "engine/run/program.h"

namespace basil {
namespace {

absl::Status AddJobs(const Epd& epd, std::vector<PerftJob>& jobs) {
  const size_t before = jobs.size();
  for (const auto& [opcode, operands] : epd.operations) {
    absl::string_view digits = opcode;
    PerftJob job = {.position = epd.position};
    if (!absl::ConsumePrefix(&digits, "d") ||
        !absl::SimpleAtoi(digits, &job.depth)) {
      continue;
    }
    if (job.depth < 0 || job.depth > kMaxSuiteDepth) {
      return absl::InvalidArgumentError(absl::StrCat(
          "depth ", job.depth, " is not from 0 to ", kMaxSuiteDepth));
    }
    if (operands.size() != 1 ||
        !absl::SimpleAtoi(operands[0], &job.expected.emplace())) {
      return absl::InvalidArgumentError(absl::StrCat(
          "D", job.depth, " needs one count, in digits alone, and then a ';'"));
    }
    jobs.push_back(job);
  }
  if (jobs.size() > before) return absl::OkStatus();
  return absl::InvalidArgumentError("no perft count, such as ';D1 20'");
}

// Hands Perft subtrees that take milliseconds, and looks up between them.
std::optional<uint64_t> CountInPieces(
    const Position& position, int depth,
    const std::function<void(uint64_t)>& on_piece) {
  return PerftInPieces(position, depth, [&](uint64_t count) {
    on_piece(count);
    return !Interrupted();
  });
}

}  // namespace

absl::StatusOr<std::vector<PerftJob>> ReadPerftSuite(
    const std::string& path, const std::string& encoding) {
  ASSIGN_OR_RETURN(LineReader lines, OpenText(path, encoding));
  std::vector<PerftJob> jobs;
  RETURN_IF_ERROR(ForEachEpd(
      std::move(lines), [&](const Epd& epd) { return AddJobs(epd, jobs); }));
  return jobs;
}

void CountAll(std::vector<PerftJob>& jobs, int threads,
              const std::function<void(uint64_t)>& on_nodes) {
  std::mutex mutex;
  uint64_t nodes = 0;
  const std::function on_piece = [&](uint64_t count) {
    const std::lock_guard lock(mutex);
    on_nodes(nodes += count);
  };
  std::atomic<size_t> next = 0;
  ThreadTeam(threads).Run([&](int) {
    for (size_t i = next++; i < jobs.size(); i = next++) {
      jobs[i].counted =
          CountInPieces(jobs[i].position, jobs[i].depth, on_piece);
    }
  });
}

}  // namespace basil
