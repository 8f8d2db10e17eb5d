#include <optional>
#include <string>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/base/status_macros.h"
#include "engine/board/movegen.h"
#include "engine/notation/move_text.h"
#include "engine/run/encoding_flag.h"
#include "engine/run/program.h"
#include "engine/run/progress.h"
#include "tools/perft/counting.h"

ABSL_FLAG(std::string, fen, "", "The one position; by default the start.");
ABSL_FLAG(int, depth, 0,
          "Plies to count from the one position, or the deepest of a suite's "
          "counts to check. 0 means 5 for a position and all for a suite.");
ABSL_FLAG(std::optional<uint64_t>, expect, std::nullopt,
          "The count that the one position must have.");
ABSL_FLAG(uint64_t, max_nodes, 0,
          "Skip a suite's counts above this. 0 skips none.");
ABSL_FLAG(int, threads, 1, "Counts worked out at a time.");

namespace basil {
namespace {

constexpr absl::string_view kUsage =
    R"(Counts move sequences, to check and time the move generator. Exits with 1 on a
mismatch.

Usage: perft [--fen=FEN] [--depth=N]     one position, with a count for each move
       perft SUITE.epd... [FLAGS]        lines such as: FEN ;D1 20 ;D2 400

Example:
  perft testdata/perft.epd --max_nodes=200000000 --threads=2
)";

struct Effort {
  uint64_t nodes = 0;
  double seconds = 0;
};

Effort CountWithProgress(std::vector<PerftJob>& jobs) {
  Progress progress;
  Effort effort;
  CountAll(jobs, absl::GetFlag(FLAGS_threads), [&](uint64_t nodes) {
    effort.nodes = nodes;
    if (progress.Due()) progress.Show(absl::StrCat(nodes, " nodes so far"));
  });
  effort.seconds = progress.seconds();
  return effort;
}

absl::Status Conclude(const Effort& effort) {
  RETURN_IF_ERROR(CheckInterrupt());
  absl::PrintF("Nodes searched: %d\nTime: %.3f s\nNodes a second: %.0f\n",
               effort.nodes, effort.seconds,
               static_cast<double>(effort.nodes) / effort.seconds);
  return absl::OkStatus();
}

absl::Status CountPosition(const Position& position, int depth) {
  const MoveList moves = LegalMoves(position);
  std::vector<PerftJob> jobs;
  for (const Move move : moves) {
    jobs.push_back({.position = position.After(move), .depth = depth - 1});
  }
  const Effort effort = CountWithProgress(jobs);
  const Variant variant =
      position.NeedsChess960() ? Variant::kChess960 : Variant::kStandard;
  for (int i = 0; i < moves.size() && jobs[i].counted; ++i) {
    absl::PrintF("%s: %d\n", ToUci(moves[i], variant), *jobs[i].counted);
  }
  absl::PrintF("\n");
  RETURN_IF_ERROR(Conclude(effort));
  const uint64_t expected = absl::GetFlag(FLAGS_expect).value_or(effort.nodes);
  if (expected == effort.nodes) return absl::OkStatus();
  return absl::InternalError(absl::StrCat("mismatch: expected ", expected));
}

absl::Status CheckSuites(const Arguments& paths, int max_depth) {
  std::vector<PerftJob> jobs;
  for (const std::string& path : paths) {
    ASSIGN_OR_RETURN(const std::vector<PerftJob> suite,
                     ReadPerftSuite(path, absl::GetFlag(FLAGS_encoding)));
    jobs.insert(jobs.end(), suite.begin(), suite.end());
  }
  const uint64_t max_nodes = absl::GetFlag(FLAGS_max_nodes);
  const size_t skipped = std::erase_if(jobs, [&](const PerftJob& job) {
    return job.depth > max_depth || (max_nodes && job.expected > max_nodes);
  });
  if (jobs.empty()) {
    return absl::InvalidArgumentError("--depth and --max_nodes leave no count");
  }

  const Effort effort = CountWithProgress(jobs);
  int checked = 0;
  int mismatches = 0;
  for (const PerftJob& job : jobs) {
    checked += job.counted.has_value();
    if (!job.Mismatches()) continue;
    ++mismatches;
    absl::PrintF("Mismatch at depth %d: expected %d, counted %d in %s\n",
                 job.depth, *job.expected, *job.counted, ToFen(job.position));
  }
  absl::PrintF("Counts: %d checked, %d wrong, %d skipped\n", checked,
               mismatches, skipped);
  RETURN_IF_ERROR(Conclude(effort));
  return mismatches ? absl::InternalError("mismatch") : absl::OkStatus();
}

absl::Status Run(const Arguments& suites) {
  const int depth = absl::GetFlag(FLAGS_depth);
  const std::string fen = absl::GetFlag(FLAGS_fen);
  RETURN_IF_ERROR(RequireRange("--depth", depth, 0, kMaxSuiteDepth));
  RETURN_IF_ERROR(
      RequireRange("--threads", absl::GetFlag(FLAGS_threads), 1, 1024));
  if (!suites.empty()) {
    RETURN_IF_ERROR(Require(fen.empty() && !absl::GetFlag(FLAGS_expect),
                            "--fen and --expect do not go with a suite"));
    return CheckSuites(suites, depth ? depth : kMaxSuiteDepth);
  }
  ASSIGN_OR_RETURN(const Position position,
                   fen.empty() ? Position::Start() : ParseFen(fen));
  return CountPosition(position, depth ? depth : 5);
}

}  // namespace
}  // namespace basil

int main(int argc, char** argv) {
  return basil::RunProgram(argc, argv, basil::kUsage, basil::Run);
}
