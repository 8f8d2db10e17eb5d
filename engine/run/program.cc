#include "engine/run/program.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <iterator>
#include <map>
#include <span>

#include "absl/flags/parse.h"
#include "absl/flags/reflection.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/io/file.h"
#include "engine/io/system.h"
#include "engine/version.h"

namespace basil {
namespace {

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

absl::Status ParseAndRun(std::span<char*> command, absl::string_view usage,
                         absl::Status (*run)(const Arguments&)) {
  const auto has = [&](absl::string_view word) {
    return std::ranges::count(command, word) > 0;
  };
  if (has("--help") || has("-h")) {
    PrintHelp(usage);
    return absl::OkStatus();
  }
  if (has("--version")) {
    std::cout << "Basil " << kVersion << "\n";
    return absl::OkStatus();
  }
  EnterUserDirectory();
  const std::vector<char*> words =
      absl::ParseCommandLine(static_cast<int>(command.size()), command.data());
  CatchInterrupts();
  Arguments arguments;
  for (const char* word : std::span(words).subspan(1))
    std::ranges::move(os::ExpandArgument(word), std::back_inserter(arguments));
  return run(arguments);
}

}  // namespace

int RunProgram(int argc, char** argv, absl::string_view usage,
               absl::Status (*run)(const Arguments&)) {
  absl::Status status = ParseAndRun({argv, argv + argc}, usage, run);
  status.Update(FlushStandardOutput());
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

absl::StatusOr<std::string> InstallPath(bool install, absl::string_view path) {
  if (!install) return "";
  const char* workspace = std::getenv("BUILD_WORKSPACE_DIRECTORY");
  if (!workspace) {
    return absl::InvalidArgumentError("--install works only under `bazel run`");
  }
  return absl::StrCat(workspace, "/", path);
}

}  // namespace basil
