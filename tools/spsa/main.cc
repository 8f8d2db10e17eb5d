#include <algorithm>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

#include "absl/flags/flag.h"
#include "absl/flags/reflection.h"
#include "absl/strings/escaping.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/base/status_macros.h"
#include "engine/io/encoding_flag.h"
#include "engine/io/file.h"
#include "engine/io/flags.h"
#include "engine/io/force_flag.h"
#include "engine/io/input.h"
#include "engine/io/line_reader.h"
#include "engine/io/overwrite.h"
#include "engine/io/program.h"
#include "engine/io/progress.h"
#include "engine/io/run_folder.h"
#include "engine/openings/flags.h"
#include "eval/models/models.h"
#include "tools/duel/duel.h"
#include "tools/html/page.h"
#include "tools/spsa/parameter_list.h"
#include "tools/spsa/report.h"
#include "tools/spsa/spsa.h"
#include "tools/spsa/uci_contest.h"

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
ABSL_FLAG(uint64_t, seed, 1, "Chooses the openings and the nudges.");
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

// For the calling thread's searches.
void Apply(const std::vector<Tunable>& parameters, const Setting& setting) {
  for (const Tunable& own : Tunables()) {
    const auto found = std::ranges::find(
        parameters, absl::string_view(own.name), &Tunable::name);
    if (found != parameters.end())
      *own.value = setting[found - parameters.begin()];
  }
}

struct Workload {
  static absl::StatusOr<Workload> FromFlags() {
    Workload work;
    ASSIGN_OR_RETURN(work.pairs, FlagWithin(FLAGS_pairs, 1, 10'000));
    ASSIGN_OR_RETURN(work.games,
                     FlagWithin(FLAGS_games, 2 * work.pairs, 2e4 * work.pairs));
    ASSIGN_OR_RETURN(work.nodes, FlagWithin(FLAGS_nodes, 1, 1e7));
    ASSIGN_OR_RETURN(work.threads, FlagWithin(FLAGS_threads, 1, 1024));
    return work;
  }

  int rounds() const { return games / (2 * pairs); }
  void Show(int round, Progress& progress) const {
    if (progress.Due())
      progress.Show(absl::StrCat(2 * pairs * round, " of ", games, " games"));
  }

  int pairs = 0;  // In a round.
  int games = 0;
  int nodes = 0;
  int threads = 0;
};

absl::StatusOr<MatchPlan> RoundFromFlags(const Workload& work, uint64_t seed) {
  MatchPlan round;
  ASSIGN_OR_RETURN(const std::vector<EngineSpec> specs,
                   ParseEngineSpecs({absl::GetFlag(FLAGS_engine)}, {},
                                    {.nodes = work.nodes}));
  round.engines[0] = specs[0];
  round.games = int64_t{2} * work.pairs;
  round.concurrency = work.threads;
  round.openings = Openings::FromRandomMoves(6, Variant::kStandard, seed);
  if (const std::string book = absl::GetFlag(FLAGS_openings); !book.empty()) {
    ASSIGN_OR_RETURN(const OpeningFormat format, OpeningFormatFromFlags());
    ASSIGN_OR_RETURN(
        round.openings,
        Openings::FromBook(book, Variant::kStandard, seed, format));
  }
  return round;
}

absl::StatusOr<spsa::Run> TuneEngine(const Workload& work) {
  SpsaPlan plan = {absl::GetFlag(FLAGS_dir),
                   {},
                   work.rounds(),
                   absl::GetFlag(FLAGS_seed),
                   ""};
  ASSIGN_OR_RETURN(LineReader lines, OpenText(absl::GetFlag(FLAGS_inputs),
                                              absl::GetFlag(FLAGS_encoding)));
  ASSIGN_OR_RETURN(plan.parameters, ReadParameterList(lines));
  ASSIGN_OR_RETURN(MatchPlan match, RoundFromFlags(work, plan.seed));
  RETURN_IF_ERROR(CheckParameters(match, plan.parameters, std::cerr));
  plan.settings = absl::StrFormat(
      "%s openings=%s pairs=%d rounds=%d seed=%d",
      absl::CHexEscape(DescribeEngines({match.engines.data(), 1})),
      match.openings.Fingerprint(), work.pairs, plan.rounds, plan.seed);
  for (const auto& [name, whole, initial, min, max, step, rate] :
       plan.parameters) {
    absl::StrAppendFormat(&plan.settings, " %s=%s,%g,%g,%g,%g,%g", name,
                          whole ? "int" : "float", initial, min, max, step,
                          rate);
  }
  Progress progress;
  const RealContest contest = UciContest(match, plan.parameters, std::cerr);
  return RunSpsa(plan, [&](int round, const auto&... settings) {
    work.Show(round, progress);
    return contest(round, settings...);
  });
}

// Refuses a flag that the chosen kind of tuning would ignore.
absl::Status CheckFlags(bool outside_engine) {
  const auto given = [](const char* name) {
    const absl::CommandLineFlag& flag = *absl::FindCommandLineFlag(name);
    return flag.CurrentValue() != flag.DefaultValue();
  };
  if (!outside_engine) {
    return Require(!given("inputs") && !given("openings"),
                   "--inputs and --openings need --engine");
  }
  for (const char* name :
       {"parameters", "hash", "rate", "eval", "openbench", "install"}) {
    RETURN_IF_ERROR(Require(
        !given(name), absl::StrCat("--", name, " does not go with --engine")));
  }
  return Require(given("inputs"), "--engine needs --inputs; see --help");
}

absl::StatusOr<spsa::Run> Tune(SpsaOptions options, const Workload& work) {
  ASSIGN_OR_RETURN(const auto model, LoadModel(absl::GetFlag(FLAGS_eval)));
  ASSIGN_OR_RETURN(const int hash, FlagWithin(FLAGS_hash, 1, 1024));
  options.rounds = work.rounds();
  options.conditions =
      absl::StrFormat("eval=%s/%s nodes=%d pairs=%d", model->name(),
                      model->fingerprint(), work.nodes, work.pairs);
  if (hash != Duel().hash_megabytes)
    absl::StrAppend(&options.conditions, " hash=", hash);

  Progress progress;
  return RunSpsa(options,
                 [&](int round, const Setting& first,
                     const Setting& second) -> std::optional<int> {
                   work.Show(round, progress);
                   // A soft limit would give more nodes to the side that prunes
                   // less.
                   Duel duel = {{model, model},
                                {.nodes = static_cast<uint64_t>(work.nodes)},
                                options.seed,
                                work.threads,
                                [&](int player) {
                                  Apply(options.parameters,
                                        player == 0 ? first : second);
                                }};
                   duel.hash_megabytes = hash;
                   const std::optional<Pentanomial> counts = duel.PlayPairs(
                       int64_t{work.pairs} * round, work.pairs, Interrupted);
                   if (!counts) return std::nullopt;
                   const auto [swept, behind, level, ahead, sweeping] = *counts;
                   return 2 * (sweeping - swept) + ahead - behind;
                 });
}

absl::Status Run(const Arguments& arguments) {
  const bool outside_engine = !absl::GetFlag(FLAGS_engine).empty();
  RETURN_IF_ERROR(CheckFlags(outside_engine));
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

  ASSIGN_OR_RETURN(const Workload work, Workload::FromFlags());
  ASSIGN_OR_RETURN(const spsa::Run run,
                   outside_engine ? TuneEngine(work) : Tune(options, work));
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
