#include "engine/io/program.h"

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <map>
#include <span>

#include "absl/flags/parse.h"
#include "absl/flags/reflection.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/io/file.h"
#include "engine/io/system.h"

namespace basil {
namespace {

// Global because a signal handler can reach nothing else.
std::atomic<bool> interrupted = false;

void OnSignal(int signal) {
  interrupted = true;
  if (signal == SIGINT) std::signal(SIGINT, SIG_DFL);
}

// Abseil's own help lists source files and exits with an error.
void PrintHelp(absl::string_view usage) {
  const auto all = absl::GetAllFlags();
  std::cout << usage << "\n";
  for (const auto& [name, flag] : std::map(all.begin(), all.end())) {
    if (absl::StrContains(flag->Filename(), "absl/")) continue;
    std::cout << "  --" << name << "=" << flag->DefaultValue() << "\n      "
              << flag->Help() << "\n";
  }
}

}  // namespace

int RunProgram(int argc, char** argv, absl::string_view usage,
               absl::Status (*run)(const Arguments&)) {
  if (std::ranges::any_of(std::span(argv, argc), [](absl::string_view word) {
        return word == "--help" || word == "-h";
      })) {
    PrintHelp(usage);
    return 0;
  }
  EnterUserDirectory();
  const std::vector<char*> words = absl::ParseCommandLine(argc, argv);
  os::OnStopSignals(OnSignal);

  const absl::Status status = run(Arguments(words.begin() + 1, words.end()));
  if (status.ok()) return 0;
  std::cerr << std::filesystem::path(argv[0]).filename().string() << ": "
            << status.message() << "\n";
  return absl::IsCancelled(status) ? 130 : 1;
}

absl::Status Require(bool condition, absl::string_view message) {
  return condition ? absl::OkStatus() : absl::InvalidArgumentError(message);
}

absl::Status RequireRange(absl::string_view flag, double value, double least,
                          double most) {
  return Require(value >= least && value <= most,
                 absl::StrFormat("%s must be from %.15g to %.15g, not %.15g",
                                 flag, least, most, value));
}

bool Interrupted() { return interrupted.load(std::memory_order_relaxed); }

absl::Status CheckInterrupt() {
  return Interrupted() ? absl::CancelledError("interrupted") : absl::OkStatus();
}

absl::StatusOr<std::string> InstallPath(bool install, absl::string_view path) {
  if (!install) return "";
  const char* workspace = std::getenv("BUILD_WORKSPACE_DIRECTORY");
  if (!workspace) {
    return absl::InvalidArgumentError("--install works only under `bazel run`");
  }
  return absl::StrCat(workspace, "/", path);
}

}  // namespace basil
