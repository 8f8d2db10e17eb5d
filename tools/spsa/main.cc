#include <algorithm>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "engine/io/flags.h"
#include "engine/io/force_flag.h"
#include "engine/io/line_reader.h"
#include "engine/io/overwrite.h"
#include "engine/io/program.h"
#include "engine/io/progress.h"
#include "engine/io/run_folder.h"
#include "eval/models/models.h"
#include "tools/duel/duel.h"
#include "tools/html/page.h"
#include "tools/spsa/report.h"
#include "tools/spsa/spsa.h"

ABSL_FLAG(std::string, dir, "", "The run's folder.");
ABSL_FLAG(std::vector<std::string>, parameters,
          (std::vector<std::string>{
              "aspiration_window",       "rfp_per_ply",
              "rfp_improving",           "razor_per_ply",
              "null_reduction",          "null_surplus_divisor",
              "probcut_margin",          "lmp_percent",
              "futility_base",           "futility_per_ply",
              "escape_order_bonus",      "see_quiet_per_ply",
              "see_noisy_per_ply",       "singular_sixteenths_per_ply",
              "double_extension_margin", "lmr_quiet_base",
              "lmr_quiet_slope",         "lmr_cut_node",
              "lmr_not_improving",       "lmr_quiet_history_per_ply",
              "quiescence_futility",     "bonus_per_ply",
              "malus_per_ply",           "correction_pawn",
              "correction_non_pawn"}),
          "Names from engine/search/parameters.h.");
ABSL_FLAG(int, games, 10'000, "Games in the whole run.");
ABSL_FLAG(int, pairs, 8,
          "Pairs of games a round. Keep it a few times --threads.");
ABSL_FLAG(int, nodes, 20'000, "Nodes a move.");
ABSL_FLAG(int, hash, basil::Duel().hash_megabytes,
          "Megabytes of hash table for each search. Raise it with --nodes.");
ABSL_FLAG(double, rate, 0.01,
          "At the end, a net win moves a parameter by this share of its step. "
          "Lower it for a longer run.");
ABSL_FLAG(std::string, eval, basil::kDefaultModel,
          "An evaluator's name, or a file.");
ABSL_FLAG(int, threads, std::thread::hardware_concurrency(), "Threads.");
ABSL_FLAG(uint64_t, seed, 1, "Chooses the openings and the nudges.");
ABSL_FLAG(bool, openbench, false,
          "Only print the parameters as OpenBench's SPSA input.");
ABSL_FLAG(bool, install, false,
          "When done, write the values into parameters.h. Needs `bazel run`.");

namespace basil {
namespace {

constexpr absl::string_view kUsage =
    R"(Tunes search parameters by games inside this process. The same command again
resumes. It prints the values as UCI options, and DIR/index.html charts their course.

Usage:   spsa --dir=DIR [FLAG...]
         spsa --openbench [--parameters=NAME,...]
Example: spsa --dir=tuning --games=10000 --nodes=20000
)";

absl::StatusOr<std::vector<Tunable>> ChosenParameters() {
  const std::vector<Tunable> all = Tunables();
  const std::vector<std::string> names = absl::GetFlag(FLAGS_parameters);
  RETURN_IF_ERROR(Require(!names.empty(), "--parameters is empty"));
  std::vector<Tunable> chosen;
  for (const std::string& name : names) {
    const auto found = std::ranges::find(all, name, &Tunable::name);
    RETURN_IF_ERROR(
        Require(found != all.end(),
                "engine/search/parameters.h has no " + Quoted(name)));
    RETURN_IF_ERROR(Require(std::ranges::count(names, name) == 1,
                            name + " is named twice"));
    RETURN_IF_ERROR(Require(
        absl::GetFlag(FLAGS_openbench) || !absl::StartsWith(name, "time_"),
        name + " needs a clock; tune it with --openbench"));
    chosen.push_back(*found);
  }
  return chosen;
}

// For the calling thread's searches.
void Apply(const std::vector<Tunable>& parameters, const Setting& setting) {
  for (const Tunable& own : Tunables()) {
    const auto found = std::ranges::find(
        parameters, absl::string_view(own.name), &Tunable::name);
    if (found != parameters.end())
      *own.value = setting[found - parameters.begin()];
  }
}

absl::StatusOr<spsa::Run> Tune(SpsaOptions options) {
  ASSIGN_OR_RETURN(const int pairs, FlagWithin(FLAGS_pairs, 1, 10'000));
  ASSIGN_OR_RETURN(const int games,
                   FlagWithin(FLAGS_games, 2 * pairs, 2e4 * pairs));
  ASSIGN_OR_RETURN(const uint64_t nodes, FlagWithin(FLAGS_nodes, 1, 1e7));
  ASSIGN_OR_RETURN(const int threads, FlagWithin(FLAGS_threads, 1, 1024));
  ASSIGN_OR_RETURN(const auto model, LoadModel(absl::GetFlag(FLAGS_eval)));
  ASSIGN_OR_RETURN(const int hash, FlagWithin(FLAGS_hash, 1, 1024));
  options.rounds = games / (2 * pairs);
  options.conditions =
      absl::StrFormat("eval=%s/%s nodes=%d pairs=%d", model->name(),
                      model->fingerprint(), nodes, pairs);
  if (hash != Duel().hash_megabytes)
    absl::StrAppend(&options.conditions, " hash=", hash);

  Progress progress;
  return RunSpsa(
      options,
      [&](int round, const Setting& first,
          const Setting& second) -> std::optional<int> {
        if (progress.Due())
          progress.Show(
              absl::StrCat(2 * pairs * round, " of ", games, " games"));
        // A soft limit would give more nodes to the side that prunes
        // less.
        Duel duel = {{model, model},
                     {.nodes = nodes},
                     options.seed,
                     threads,
                     [&](int player) {
                       Apply(options.parameters, player == 0 ? first : second);
                     }};
        duel.hash_megabytes = hash;
        const std::optional<Pentanomial> counts =
            duel.PlayPairs(int64_t{pairs} * round, pairs, Interrupted);
        if (!counts) return std::nullopt;
        const auto [swept, behind, level, ahead, sweeping] = *counts;
        return 2 * (sweeping - swept) + ahead - behind;
      });
}

absl::Status Run(const Arguments& arguments) {
  SpsaOptions options = {};
  options.folder = absl::GetFlag(FLAGS_dir);
  options.seed = absl::GetFlag(FLAGS_seed);
  ASSIGN_OR_RETURN(options.parameters, ChosenParameters());
  ASSIGN_OR_RETURN(options.rate, FlagWithin(FLAGS_rate, 0, 1));
  if (absl::GetFlag(FLAGS_openbench)) {
    std::cout << OpenBenchInput(options.parameters, options.rate);
    return absl::OkStatus();
  }
  RETURN_IF_ERROR(Require(arguments.empty() && !options.folder.empty(),
                          "give --dir, and only flags; see --help"));
  ASSIGN_OR_RETURN(
      const std::string path,
      InstallPath(absl::GetFlag(FLAGS_install), "engine/search/parameters.h"));

  const std::string page = options.folder + "/index.html";
  RETURN_IF_ERROR(CreateFolder(options.folder));
  const OverwritePolicy policy = {.force = absl::GetFlag(FLAGS_force)};
  RETURN_IF_ERROR(
      policy.Check(page, Containing(PageSignature(kSpsaPageTitle))));

  ASSIGN_OR_RETURN(const spsa::Run run, Tune(options));
  RETURN_IF_ERROR(WriteFile(page, SpsaPage(run)));
  std::cout << AsUciOptions(run) << "\n";
  if (Interrupted()) return RunInterrupted();
  if (path.empty()) return absl::OkStatus();
  ASSIGN_OR_RETURN(const std::string source, ReadFile(path, 1 << 20));
  return WriteFile(path, WithNewDefaults(source, run));
}

}  // namespace
}  // namespace basil

int main(int argc, char** argv) {
  return basil::RunProgram(argc, argv, basil::kUsage, basil::Run);
}
