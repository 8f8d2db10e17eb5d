#include <cstdint>
#include <iostream>
#include <optional>
#include <string>
#include <thread>

#include "absl/flags/flag.h"
#include "absl/flags/reflection.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/arena/uci_client/uci_engine.h"
#include "engine/base/status_macros.h"
#include "engine/io/line_reader.h"
#include "engine/pgn/flags.h"
#include "engine/run/encoding_flag.h"
#include "engine/run/flags.h"
#include "engine/run/force_flag.h"
#include "engine/run/program.h"
#include "engine/tablebase/syzygy.h"
#include "eval/models/models.h"
#include "tools/data/export.h"
#include "tools/data/pgn.h"
#include "tools/data/rescore.h"
#include "tools/data/stats.h"
#include "tools/data/verify.h"

using basil::PositionFilter;

// Each help text starts with the commands that take the flag; CheckFlags reads
// them from there.
ABSL_FLAG(std::string, out, "", "export, import, score: the file to write.");
ABSL_FLAG(
    std::string, format, "",
    "stats, export: text, bullet, viri, binpack or plain. Export also writes "
    "positions and pgn.");
ABSL_FLAG(std::string, from, "",
          "export, score: the format to read, if it is not Basil's own: text, "
          "bullet, "
          "viri, binpack or plain.");
ABSL_FLAG(bool, unique, false,
          "export: drop positions that have been written before.");
ABSL_FLAG(bool, skip_damage, false,
          "stats, export, score: report damaged records and read on.");
ABSL_FLAG(bool, shuffle, false, "export: write in a random order.");
ABSL_FLAG(uint64_t, seed, 1, "export: chooses the order for --shuffle.");
ABSL_FLAG(int, memory, 512,
          "export: megabytes to shuffle in; the rest goes through TMPDIR.");
ABSL_FLAG(std::optional<bool>, quiet_only, std::nullopt,
          "export: drop checks, captures, promotions, mates and known wins. "
          "Unset means true, except for the formats of games.");
ABSL_FLAG(std::optional<int>, max_score, std::nullopt,
          "export: drop scores further from zero, in centipawns.");
ABSL_FLAG(int, min_ply, PositionFilter().min_ply,
          "export: drop positions before this ply; a game starts at 0.");
ABSL_FLAG(std::optional<int>, max_ply, std::nullopt,
          "export: drop positions after this ply.");
ABSL_FLAG(int, min_pieces, PositionFilter().min_pieces,
          "export: drop positions with fewer pieces, kings included.");
ABSL_FLAG(int, max_pieces, PositionFilter().max_pieces,
          "export: drop positions with more pieces.");
ABSL_FLAG(int, nodes, 5000,
          "score: nodes a search. With 0, only the tablebases give scores.");
ABSL_FLAG(int, every, 1,
          "score: search one position in this many, if it is quiet. The others "
          "lose their scores.");
ABSL_FLAG(std::string, eval, basil::kDefaultModel,
          "score: the evaluator of Basil's search, by name or as a file.");
ABSL_FLAG(std::string, engine, "",
          "score: search with this UCI engine instead, named as in match.");
ABSL_FLAG(
    std::string, syzygy, "",
    "score: folders of Syzygy tables, whose results come before any search.");
ABSL_FLAG(int, threads, std::thread::hardware_concurrency(), "score: threads.");

namespace basil {
namespace {

constexpr absl::string_view kUsage =
    R"(Inspects and converts the games that datagen writes. A PATH is a file, which may be
compressed, a folder, or - for standard input.

Usage:
  data stats [--format=F] PATH...            totals, duplicates and histograms
  data verify PATH...                        replay every game; fail on any fault
  data repair PATH...                        cut out the faults, keeping a backup
  data export --format=F --out=FILE PATH...  write for another program
  data import --out=FILE.pb PATH...          read PGN with engine scores
  data score --out=FILE.pb PATH...           copy with new scores; the same command resumes

Example: data export --format=bullet --shuffle --out=train.bin games
)";

// Refuses a flag that `command` would ignore.
absl::Status CheckFlags(absl::string_view command) {
  for (const auto& [name, flag] : absl::GetAllFlags()) {
    const std::string takers = flag->Help().substr(0, flag->Help().find(':'));
    if (flag->Filename() == FLAGS_out.Filename() &&
        flag->CurrentValue() != flag->DefaultValue() &&
        !absl::StrContains(takers, command)) {
      return absl::InvalidArgumentError(
          absl::StrCat("--", name, " is for ", takers, ", not ", command));
    }
  }
  return absl::OkStatus();
}

absl::StatusOr<std::string> OutPath() {
  std::string out = absl::GetFlag(FLAGS_out);
  if (out.empty()) return absl::InvalidArgumentError("--out=FILE is required");
  return out;
}

absl::Status Stats(const DataSource& source) {
  ASSIGN_OR_RETURN(const DataFormat format,
                   DataFormat::Named(absl::GetFlag(FLAGS_format),
                                     absl::GetFlag(FLAGS_encoding)));
  ASSIGN_OR_RETURN(
      const std::string report,
      DescribeGames({source.paths, source.skip_damage, format}, std::cerr));
  std::cout << report;
  return absl::OkStatus();
}

absl::Status Verify(const DataSource& source) {
  return VerifyGames(source.paths, std::cout);
}

absl::Status Repair(const DataSource& source) {
  return RepairGames(source.paths, std::cout);
}

absl::StatusOr<DataSource> InFormatOfFlag(DataSource source) {
  ASSIGN_OR_RETURN(source.format,
                   DataFormat::Named(absl::GetFlag(FLAGS_from),
                                     absl::GetFlag(FLAGS_encoding)));
  return source;
}

absl::Status Export(const DataSource& source) {
  ExportOptions options;
  options.format = absl::GetFlag(FLAGS_format);
  ASSIGN_OR_RETURN(options.out, OutPath());
  options.filter = {
      .max_score = absl::GetFlag(FLAGS_max_score).value_or(INT_MAX),
      .min_ply = absl::GetFlag(FLAGS_min_ply),
      .max_ply = absl::GetFlag(FLAGS_max_ply).value_or(INT_MAX),
      .min_pieces = absl::GetFlag(FLAGS_min_pieces),
      .max_pieces = absl::GetFlag(FLAGS_max_pieces)};
  options.quiet_only = absl::GetFlag(FLAGS_quiet_only);
  options.unique = absl::GetFlag(FLAGS_unique);
  if (absl::GetFlag(FLAGS_shuffle)) {
    options.shuffle_seed = absl::GetFlag(FLAGS_seed);
  } else if (absl::GetFlag(FLAGS_seed) != 1) {
    return absl::InvalidArgumentError("--seed needs --shuffle");
  }
  const int megabytes = absl::GetFlag(FLAGS_memory);
  if (megabytes < 1)
    return absl::InvalidArgumentError("--memory must be 1 or more");
  options.shuffle_memory_bytes = static_cast<size_t>(megabytes) << 20;
  options.force = absl::GetFlag(FLAGS_force);
  ASSIGN_OR_RETURN(const DataSource input, InFormatOfFlag(source));
  return ExportGames(input, options, std::cerr);
}

absl::Status Import(const DataSource& source) {
  ASSIGN_OR_RETURN(const std::string out, OutPath());
  ASSIGN_OR_RETURN(const PgnDialect dialect, PgnDialectFromFlags());
  return ImportPgn(source.paths, out, std::cerr, dialect,
                   absl::GetFlag(FLAGS_force));
}

absl::Status Score(const DataSource& source) {
  ASSIGN_OR_RETURN(const std::string out, OutPath());
  ASSIGN_OR_RETURN(const int threads, FlagWithin(FLAGS_threads, 1, 1024));
  ASSIGN_OR_RETURN(const int nodes, FlagWithin(FLAGS_nodes, 0, 1e9));
  ASSIGN_OR_RETURN(const int every, FlagWithin(FLAGS_every, 1, 1000));
  ScoreSources scorers = {.nodes = static_cast<uint64_t>(nodes),
                          .every = every};
  if (const std::string path = absl::GetFlag(FLAGS_syzygy); !path.empty()) {
    ASSIGN_OR_RETURN(scorers.tablebase, OpenSyzygy(path));
  }
  RETURN_IF_ERROR(
      Require(nodes > 0 || (scorers.tablebase && !WasGiven("engine")),
              "--nodes=0 needs --syzygy, and no --engine"));
  if (WasGiven("engine")) {
    RETURN_IF_ERROR(
        Require(!WasGiven("eval"), "--eval does not go with --engine"));
    ASSIGN_OR_RETURN(
        const auto specs,
        ParseEngineSpecs({absl::GetFlag(FLAGS_engine)}, {}, {.nodes = nodes}));
    RETURN_IF_ERROR(
        TryEngines(specs, Variant::kStandard, Seconds(60), std::cerr));
    scorers.engine = specs.front();
  } else if (nodes > 0) {
    ASSIGN_OR_RETURN(scorers.model, LoadModel(absl::GetFlag(FLAGS_eval)));
  }
  ASSIGN_OR_RETURN(const DataSource input, InFormatOfFlag(source));
  return RescoreGames(input, scorers, threads, out, std::cerr);
}

constexpr std::pair<absl::string_view, absl::Status (*)(const DataSource&)>
    kCommands[] = {{"stats", Stats},   {"verify", Verify}, {"repair", Repair},
                   {"export", Export}, {"import", Import}, {"score", Score}};

absl::Status Main(const Arguments& arguments) {
  for (const auto& [name, run] : kCommands) {
    if (arguments.empty() || arguments[0] != name) continue;
    RETURN_IF_ERROR(CheckFlags(name));
    if (arguments.size() == 1) {
      return absl::InvalidArgumentError("name a file or a folder to read");
    }
    return run({.paths = {arguments.begin() + 1, arguments.end()},
                .skip_damage = absl::GetFlag(FLAGS_skip_damage)});
  }
  return absl::InvalidArgumentError(
      "the command must be stats, verify, repair, export, import or score; see "
      "--help");
}

}  // namespace
}  // namespace basil

int main(int argc, char** argv) {
  return basil::RunProgram(argc, argv, basil::kUsage, basil::Main);
}
