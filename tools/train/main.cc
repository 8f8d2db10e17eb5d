#include <filesystem>
#include <iostream>
#include <string>
#include <thread>

#include "absl/flags/flag.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "engine/io/overwrite.h"
#include "engine/run/encoding_flag.h"
#include "engine/run/flags.h"
#include "engine/run/force_flag.h"
#include "engine/run/program.h"
#include "engine/run/progress.h"
#include "eval/models/run_model.h"
#include "eval/nnue/builtin_network.h"
#include "eval/nnue/network_file.h"
#include "eval/nnue/nnue.h"
#include "tools/lib/html/chart.h"
#include "tools/train/bullet_files.h"
#include "tools/train/checkpoint.h"
#include "tools/train/flags.h"
#include "tools/train/trainer.h"

ABSL_FLAG(
    std::string, out, "",
    "The folder for network.nnue, loss.svg and the checkpoint. Required.");
ABSL_FLAG(std::string, start, "",
          "A network to start from, in place of random weights: a file, or "
          "`nnue` for the built-in one.");
ABSL_FLAG(float, blend, 0,
          "The share of --start's own weights in the finished network. A "
          "finished run takes another share without training again.");
ABSL_FLAG(std::string, imitate, "",
          "Learn to score as this evaluator does, on fresh positions near "
          "those of the games. The result makes a good --start.");
ABSL_FLAG(std::string, from_bullet, "",
          "Convert this quantised.bin instead of training. Give its "
          "--king_buckets, --output_buckets and --mirrored, if it has any.");
ABSL_FLAG(std::string, to_bullet, "",
          "Instead of training, write this network, or `nnue`, in bullet's "
          "layout as quantised.bin.");
ABSL_FLAG(std::string, format, "",
          "Read another trainer's data: text, bullet, viri, binpack or plain.");
ABSL_FLAG(double, held_out, basil::TrainOptions().held_out_share,
          "The share of games kept back to judge the fit.");
ABSL_FLAG(uint64_t, seed, 1,
          "Chooses the first weights and the order of the positions.");
ABSL_FLAG(int, threads, std::thread::hardware_concurrency(), "Threads.");
ABSL_FLAG(
    int, memory, 4096,
    "Megabytes for positions. More data than this is shuffled through TMPDIR.");

namespace basil {
namespace {

constexpr absl::string_view kUsage =
    R"(Trains a network on games, on the CPU. The same command again resumes.

Usage:   train --out=DIR [FLAG...] PATH...
         train --out=DIR --from_bullet=quantised.bin
         train --out=DIR --to_bullet=network.nnue
Example: train --out=net1 --epochs=12 games/

A PATH is a .pb file or a folder of them, unless --format says otherwise.
)";

absl::StatusOr<Network> NetworkNamed(const std::string& path) {
  return absl::EqualsIgnoreCase(path, "nnue")
             ? ParseNetwork(BuiltinNetworkBytes())
             : ReadNetwork(path);
}

absl::StatusOr<TrainOptions> OptionsFromFlags(const Arguments& paths) {
  TrainOptions options = {.folder = absl::GetFlag(FLAGS_out), .data = paths};
  ASSIGN_OR_RETURN(
      Settings stored,
      StoredSettings(absl::StrCat(options.folder, "/", kCheckpointFileName)));
  RETURN_IF_ERROR(TakeUngivenFlags(stored));
  const RunModel start = {options.folder, absl::GetFlag(FLAGS_start),
                          WasGiven("start"), stored["parent"]};
  ASSIGN_OR_RETURN(const auto parent, start.Load());
  if (parent) {
    RETURN_IF_ERROR(Require(NetworkOf(*parent),
                            "--start needs a network; to learn from another "
                            "evaluator, give --imitate"));
    options.parent = *NetworkOf(*parent);
    options.architecture = options.parent->architecture;
    RETURN_IF_ERROR(start.Keep(*parent));
  }
  const RunModel teacher = {options.folder, absl::GetFlag(FLAGS_imitate),
                            WasGiven("imitate"), stored["teacher"]};
  ASSIGN_OR_RETURN(options.teacher, teacher.Load());
  if (options.teacher) RETURN_IF_ERROR(teacher.Keep(*options.teacher));
  ASSIGN_OR_RETURN(const ArchitectureChoice choice, ArchitectureFromFlags());
  const bool bullets_simplest_layout =
      choice.mirrored == false && choice.output_buckets == 1;
  if (!parent && bullets_simplest_layout) options.architecture = {};
  options.architecture = choice.AppliedTo(options.architecture);
  RETURN_IF_ERROR(ReadRecipeFlags(options));
  ASSIGN_OR_RETURN(options.blend, FlagWithin(FLAGS_blend, 0, 1));
  RETURN_IF_ERROR(
      Require(parent || options.blend == 0, "--blend needs a --start"));
  ASSIGN_OR_RETURN(options.held_out_share, FlagWithin(FLAGS_held_out, 0, 0.9));
  ASSIGN_OR_RETURN(options.threads, FlagWithin(FLAGS_threads, 1, 1024));
  ASSIGN_OR_RETURN(const size_t megabytes,
                   FlagWithin(FLAGS_memory, 1, 1 << 24));
  options.memory_bytes = megabytes << 20;
  options.seed = absl::GetFlag(FLAGS_seed);
  ASSIGN_OR_RETURN(options.format,
                   DataFormat::Named(absl::GetFlag(FLAGS_format),
                                     absl::GetFlag(FLAGS_encoding)));
  return options;
}

absl::Status CheckOutputs(Arguments inputs) {
  for (const auto* flag : {&FLAGS_start, &FLAGS_imitate, &FLAGS_from_bullet})
    inputs.push_back(absl::GetFlag(*flag));
  const OverwritePolicy policy = {inputs, absl::GetFlag(FLAGS_force)};
  const std::filesystem::path folder = absl::GetFlag(FLAGS_out);
  RETURN_IF_ERROR(CreateFolder(folder));
  RETURN_IF_ERROR(
      policy.Check(folder / kNetworkFileName, OfKind(FileKind::kNetwork)));
  return policy.Check(folder / kLossChartFileName, Containing(kChartSignature));
}

absl::Status Convert(const std::string& source, const std::string& folder) {
  ASSIGN_OR_RETURN(const ArchitectureChoice choice, ArchitectureFromFlags());
  ASSIGN_OR_RETURN(const Network network, ReadBulletFile(source, choice));
  RETURN_IF_ERROR(CheckOutputs({}));
  const std::string path = absl::StrCat(folder, "/", kNetworkFileName);
  RETURN_IF_ERROR(WriteFile(path, SerializeNetwork(network)));
  std::cout << "Wrote " << path << ", of width " << network.architecture.width
            << ".\n";
  return absl::OkStatus();
}

absl::Status Export(const std::string& source, const std::string& folder) {
  ASSIGN_OR_RETURN(const Network network, NetworkNamed(source));
  ASSIGN_OR_RETURN(
      const std::string message,
      WriteBulletFile(network, source, folder, absl::GetFlag(FLAGS_force)));
  std::cout << message;
  return absl::OkStatus();
}

absl::Status Run(const Arguments& paths) {
  const std::string bullet = absl::GetFlag(FLAGS_from_bullet);
  const std::string exported = absl::GetFlag(FLAGS_to_bullet);
  const std::string out = absl::GetFlag(FLAGS_out);
  RETURN_IF_ERROR(Require(
      !out.empty() && !paths.empty() + !bullet.empty() + !exported.empty() == 1,
      "give --out, and either games or --from_bullet or --to_bullet; see "
      "--help"));
  if (!bullet.empty()) return Convert(bullet, out);
  if (!exported.empty()) return Export(exported, out);

  RETURN_IF_ERROR(CheckOutputs(paths));
  ASSIGN_OR_RETURN(const TrainOptions options, OptionsFromFlags(paths));
  Progress progress;
  const auto heartbeat = [&](const std::string& line) {
    if (progress.Due()) progress.Show(line);
    return !Interrupted();
  };
  const auto say = [&](const std::string& line) {
    progress.Clear();
    std::cerr << line << "\n";
  };
  ASSIGN_OR_RETURN(const TrainReport report,
                   Train(options, heartbeat, say, [&](const std::string& line) {
                     say("Warning: " + line);
                   }));
  progress.Clear();
  std::cout << report.ToString();
  return absl::OkStatus();
}

}  // namespace
}  // namespace basil

int main(int argc, char** argv) {
  return basil::RunProgram(argc, argv, basil::kUsage, basil::Run);
}
