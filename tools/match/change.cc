#include "tools/match/change.h"

#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <thread>

#include "absl/flags/flag.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/time/clock.h"
#include "engine/base/status_macros.h"
#include "engine/io/appender.h"
#include "engine/io/file.h"
#include "engine/run/flags.h"
#include "engine/run/run_folder.h"
#include "tools/match/balanced_book.h"
#include "tools/match/bench_comparison.h"
#include "tools/match/revisions.h"

ABSL_FLAG(std::string, build, "tools/bazel build //engine:basil",
          "With --change, the shell command that builds the engine.");
ABSL_FLAG(std::string, binary, "bazel-bin/engine/basil",
          "With --change, where --build leaves the engine.");

namespace basil {
namespace {

constexpr const char* kHistoryName = "tests.txt";

// Its source is cleaned before each build, so it must hold nothing of anyone
// else's.
absl::StatusOr<RunFolder> OpenStore(std::string folder,
                                    const std::string& repository) {
  if (folder.empty()) {
    const char* home = std::getenv("HOME");
    RETURN_IF_ERROR(Require(home, "give --dir, as HOME is not set"));
    folder = absl::StrFormat("%s/.cache/basil/changes/%08x", home,
                             Crc32(repository));
  }
  const std::filesystem::path path =
      std::filesystem::weakly_canonical(std::filesystem::absolute(folder));
  RETURN_IF_ERROR(Require(!(path / "").string().starts_with(repository + "/"),
                          "--dir must lie outside the repository"));
  RETURN_IF_ERROR(Require(
      !std::filesystem::exists(path) || std::filesystem::is_empty(path) ||
          std::filesystem::exists(path / kHistoryName),
      folder + " holds something else; name another --dir"));
  return RunFolder::Open(path);
}

absl::Status DefaultToOwnBook(const RunFolder& store) {
  constexpr int kOpenings = 10'000;
  if (WasGiven("openings") || WasGiven("random_plies")) return absl::OkStatus();
  const std::string path = store.Path("openings.epd");
  if (!std::filesystem::exists(path)) {
    std::cerr << "Writing a book of level openings\n";
    RETURN_IF_ERROR(WriteFile(path, BalancedBook(kOpenings)));
  }
  return TakeUngivenFlags({{"openings", path}});
}

// Returns the lines that describe the test.
absl::StatusOr<std::string> PlaySprt(const EngineBuild& change,
                                     const EngineBuild& base,
                                     const RunFolder& store,
                                     const MatchPlayer& play) {
  Settings defaults = {
      {"sprt", "0,5"},
      {"concurrency", absl::StrCat(std::thread::hardware_concurrency())}};
  if (!WasGiven("nodes") && !WasGiven("depth") && !WasGiven("movetime"))
    defaults["tc"] = "4+0.04";
  RETURN_IF_ERROR(TakeUngivenFlags(defaults));
  RETURN_IF_ERROR(Require(!FlagSettings({"sprt"}).at("sprt").empty(),
                          "--sprt needs its bounds"));
  Settings terms = FlagSettings(
      {"tc", "nodes", "depth", "movetime", "options", "openings", "chess960"});
  std::erase_if(terms, [](const auto& term) {
    return term.second.empty() || term.second == "false";
  });
  const std::string folder = store.Path(absl::StrFormat(
      "matches/%s-%s-%08x", change.id, base.id,
      Crc32(SettingsText(terms) +
            SettingsText(FlagSettings({"sprt", "normalised"})))));
  if (!terms.contains("chess960")) RETURN_IF_ERROR(DefaultToOwnBook(store));
  std::cerr << "The games go to " << folder << "\n";
  std::string verdict;
  RETURN_IF_ERROR(play({change.path + ",name=change", base.path + ",name=base"},
                       folder, verdict));
  return absl::StrCat("Played with ", SettingsText(terms), "\n", verdict, "\n");
}

}  // namespace

absl::Status TestChange(Arguments revisions, std::string folder,
                        const MatchPlayer& play) {
  RETURN_IF_ERROR(
      Require(revisions.size() <= 2,
              "--change takes a base revision and a changed one; see --help"));
  if (revisions.empty()) revisions.emplace_back("HEAD");
  if (revisions.size() == 1) revisions.emplace_back(kWorkingTree);
  ASSIGN_OR_RETURN(const std::string repository, Revisions::FindRepository());
  ASSIGN_OR_RETURN(const RunFolder store,
                   OpenStore(std::move(folder), repository));
  ASSIGN_OR_RETURN(Appender history, Appender::Open(store.Path(kHistoryName)));
  const Revisions source(
      repository, store.path(),
      {absl::GetFlag(FLAGS_build), absl::GetFlag(FLAGS_binary)});
  ASSIGN_OR_RETURN(const EngineBuild base,
                   source.Build(revisions[0], std::cerr));
  ASSIGN_OR_RETURN(const EngineBuild change,
                   source.Build(revisions[1], std::cerr));
  RETURN_IF_ERROR(Require(
      base.id != change.id,
      absl::StrCat(change.name, " has the same source as ", base.name)));

  // A change to the use of time leaves the bench as it is.
  const bool must_play = WasGiven("sprt");
  const absl::StatusOr<uint64_t> nodes = BenchNodes(change.path);
  if (!must_play) RETURN_IF_ERROR(nodes.status());
  std::string lines =
      absl::StrCat("Tested ", change.name, " against ", base.name, "\n");
  if (!must_play && BenchNodes(base.path) == nodes) {
    ASSIGN_OR_RETURN(const std::string speed,
                     CompareSpeed(change.path, base.path));
    absl::StrAppend(&lines, "No change in play. Speed: ", speed, "\n");
  } else {
    ASSIGN_OR_RETURN(const std::string test,
                     PlaySprt(change, base, store, play));
    lines += test;
  }
  if (nodes.ok()) absl::StrAppend(&lines, "Bench: ", *nodes, "\n");
  std::cerr << "All tests so far are in " << store.Path(kHistoryName) << "\n\n";
  std::cout << lines;
  return history.Append(absl::StrCat(
      absl::FormatTime("%Y-%m-%d %H:%M", absl::Now(), absl::LocalTimeZone()),
      ", build ", change.id, "\n", lines, "\n"));
}

}  // namespace basil
