#include <algorithm>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/strings/escaping.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/arena/duel.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "engine/io/input.h"
#include "engine/io/line_reader.h"
#include "engine/io/overwrite.h"
#include "engine/openings/flags.h"
#include "engine/run/encoding_flag.h"
#include "engine/run/flags.h"
#include "engine/run/force_flag.h"
#include "engine/run/program.h"
#include "engine/run/progress.h"
#include "engine/run/run_folder.h"
#include "eval/models/models.h"
#include "eval/models/run_model.h"
#include "tools/lib/html/page.h"
#include "tools/spsa/contests.h"
#include "tools/spsa/parameter_list.h"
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
ABSL_FLAG(
    std::string, engine, "",
    "Tune this UCI engine, named as in match, such as ./engine,tc=2+0.02. "
    "Without a limit of its own, it gets `go nodes` with --nodes.");
ABSL_FLAG(std::string, inputs, "",
          "With --engine, a file of its parameters in OpenBench's form. Each "
          "line is: name, int or float, start, min, max, c_end, r_end.");
ABSL_FLAG(std::string, openings, "",
          "With --engine, a file of openings. Without it, they are random.");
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
ABSL_FLAG(
    std::optional<uint64_t>, seed, std::nullopt,
    "Chooses the openings and the nudges. Unset, a new run draws its own.");
ABSL_FLAG(bool, openbench, false,
          "Only print the parameters as OpenBench's SPSA input.");
ABSL_FLAG(bool, install, false,
          "When done, write the values into parameters.h. Needs `bazel run`.");

namespace basil {
namespace {

constexpr absl::string_view kUsage =
    R"(Tunes Basil's search parameters, or any UCI engine's options, by games. The same
command again resumes. It prints the values as UCI options,
and DIR/index.html charts their course.

Usage:   spsa --dir=DIR [FLAG...]
         spsa --dir=DIR --engine=ENGINE --inputs=FILE [FLAG...]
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

// Refuses a flag that the chosen kind of tuning would ignore.
absl::Status CheckFlags(bool outside_engine) {
  if (!outside_engine) {
    return Require(!WasGiven("inputs") && !WasGiven("openings"),
                   "--inputs and --openings need --engine");
  }
  for (const char* name :
       {"parameters", "hash", "rate", "eval", "openbench", "install"}) {
    RETURN_IF_ERROR(
        Require(!WasGiven(name),
                absl::StrCat("--", name, " does not go with --engine")));
  }
  return Require(WasGiven("inputs"), "--engine needs --inputs; see --help");
}

// These two complete `plan`.
absl::StatusOr<Contest> SearchContestFromFlags(SpsaPlan& plan,
                                               Settings stored) {
  const RunModel start = {plan.folder, absl::GetFlag(FLAGS_eval),
                          WasGiven("eval"), stored["evaluator"]};
  SearchContest contest = {
      .tunables = {},
      .model = {},
      .pairs = absl::GetFlag(FLAGS_pairs),
      .nodes = static_cast<uint64_t>(absl::GetFlag(FLAGS_nodes)),
      .hash_megabytes = 0,
      .threads = absl::GetFlag(FLAGS_threads),
      .seed = plan.seed};
  ASSIGN_OR_RETURN(contest.tunables, ChosenParameters());
  ASSIGN_OR_RETURN(contest.hash_megabytes, FlagWithin(FLAGS_hash, 1, 1024));
  ASSIGN_OR_RETURN(contest.model, start.Load());
  RETURN_IF_ERROR(start.Keep(*contest.model));
  plan.parameters =
      SearchContest::Parameters(contest.tunables, absl::GetFlag(FLAGS_rate));
  plan.settings.merge(FlagSettings({"parameters", "hash", "rate"}));
  plan.settings["eval"] = contest.model->name();
  if (!MayGoOnWith(*contest.model, stored["evaluator"]))
    plan.settings["evaluator"] = contest.model->fingerprint();
  return contest;
}

absl::StatusOr<Contest> UciContestFromFlags(SpsaPlan& plan) {
  ASSIGN_OR_RETURN(LineReader lines, OpenText(absl::GetFlag(FLAGS_inputs),
                                              absl::GetFlag(FLAGS_encoding)));
  ASSIGN_OR_RETURN(plan.parameters, ReadParameterList(lines));
  ASSIGN_OR_RETURN(const std::vector<EngineSpec> specs,
                   ParseEngineSpecs({absl::GetFlag(FLAGS_engine)}, {},
                                    {.nodes = absl::GetFlag(FLAGS_nodes)}));
  UciContest contest = {{}, plan.parameters, std::cerr};
  MatchPlan& match = contest.match;
  match.engines[0] = specs[0];
  match.games = int64_t{2} * absl::GetFlag(FLAGS_pairs);
  match.concurrency = absl::GetFlag(FLAGS_threads);
  match.openings = Openings::FromRandomMoves(6, Variant::kStandard, plan.seed);
  if (const std::string book = absl::GetFlag(FLAGS_openings); !book.empty()) {
    ASSIGN_OR_RETURN(const OpeningFormat format, OpeningFormatFromFlags());
    ASSIGN_OR_RETURN(match.openings,
                     Openings::FromBook(book, Variant::kStandard, plan.seed,
                                        format, plan.rounds * match.games / 2));
  }
  RETURN_IF_ERROR(contest.Check());
  plan.settings.merge(match.openings.ToSettings());
  plan.settings["tuned_engine"] = absl::CHexEscape(DescribeEngines(specs));
  for (const auto& [name, whole, initial, min, max, step, rate] :
       plan.parameters) {
    plan.settings["parameter " + name] =
        absl::StrFormat("%s,%g,%g,%g,%g,%g", whole ? "int" : "float", initial,
                        min, max, step, rate);
  }
  return contest;
}

absl::StatusOr<spsa::Run> Tune(const std::string& folder, bool outside_engine) {
  ASSIGN_OR_RETURN(const Settings stored, StoredSpsaSettings(folder));
  RETURN_IF_ERROR(TakeUngivenFlags(stored));
  ASSIGN_OR_RETURN(const int pairs, FlagWithin(FLAGS_pairs, 1, 10'000));
  ASSIGN_OR_RETURN(const int games,
                   FlagWithin(FLAGS_games, 2 * pairs, 2e4 * pairs));
  RETURN_IF_ERROR(FlagWithin(FLAGS_nodes, 1, 1e7).status());
  RETURN_IF_ERROR(FlagWithin(FLAGS_threads, 1, 1024).status());
  SpsaPlan plan = {folder,
                   {},
                   games / (2 * pairs),
                   SettleSeed(FLAGS_seed, !stored.empty()),
                   FlagSettings({"games", "pairs", "nodes"})};
  ASSIGN_OR_RETURN(const Contest contest,
                   outside_engine ? UciContestFromFlags(plan)
                                  : SearchContestFromFlags(plan, stored));
  Progress progress;
  return RunSpsa(plan, [&](int round, const auto&... settings) {
    if (progress.Due())
      progress.Show(absl::StrCat(2 * pairs * round, " of ", games, " games"));
    return contest(round, settings...);
  });
}

absl::Status Run(const Arguments& arguments) {
  const bool outside_engine = !absl::GetFlag(FLAGS_engine).empty();
  RETURN_IF_ERROR(CheckFlags(outside_engine));
  ASSIGN_OR_RETURN(const double rate, FlagWithin(FLAGS_rate, 0, 1));
  if (absl::GetFlag(FLAGS_openbench)) {
    ASSIGN_OR_RETURN(const std::vector<Tunable> parameters, ChosenParameters());
    std::cout << OpenBenchInput(parameters, rate);
    return absl::OkStatus();
  }
  const std::string folder = absl::GetFlag(FLAGS_dir);
  RETURN_IF_ERROR(Require(arguments.empty() && !folder.empty(),
                          "give --dir, and only flags; see --help"));
  ASSIGN_OR_RETURN(
      const std::string path,
      InstallPath(absl::GetFlag(FLAGS_install), "engine/search/parameters.h"));
  const std::string page = folder + "/index.html";
  RETURN_IF_ERROR(CreateFolder(folder));
  const OverwritePolicy policy = {.force = absl::GetFlag(FLAGS_force)};
  RETURN_IF_ERROR(
      policy.Check(page, Containing(PageSignature(kSpsaPageTitle))));

  ASSIGN_OR_RETURN(const spsa::Run run, Tune(folder, outside_engine));
  RETURN_IF_ERROR(WriteFile(page, SpsaPage(run)));
  std::cerr << MovesBeyondNoise(run);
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
