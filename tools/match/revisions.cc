#include "tools/match/revisions.h"

#include <cstdio>
#include <filesystem>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/arena/uci_client/child_process.h"
#include "engine/base/status_macros.h"
#include "engine/io/checksum.h"
#include "engine/io/file.h"
#include "engine/io/line_reader.h"

namespace basil {

absl::StatusOr<std::string> RunCommand(const std::string& folder,
                                       std::vector<std::string> command,
                                       std::ostream* echo) {
  const std::string program = command.front();
  command.insert(
      command.begin(),
      {"sh", "-c", R"(cd "$0" && exec "$@" </dev/null 2>&1)", folder});
  ASSIGN_OR_RETURN(const auto child, ChildProcess::Start(std::move(command)));
  std::string output;
  absl::StatusOr<absl::string_view> line;
  while ((line = child->ReadLine(Instant::max())).ok()) {
    absl::StrAppend(&output, *line, "\n");
    if (echo) *echo << *line << "\n";
  }
  absl::StripTrailingAsciiWhitespace(&output);
  if (child->succeeded()) return output;
  if (absl::IsCancelled(line.status())) return line.status();
  return absl::AbortedError(absl::StrCat(program, " ", line.status().message(),
                                         echo ? "" : ": " + output));
}

absl::StatusOr<std::string> Revisions::FindRepository() {
  return RunCommand(".", {"git", "rev-parse", "--show-toplevel"});
}

absl::StatusOr<std::string> Revisions::Git(
    absl::string_view index, std::vector<std::string> arguments) const {
  const std::string path = absl::StrCat(store_, "/", index);
  // A run that was killed may have left it.
  std::remove((path + ".lock").c_str());
  arguments.insert(arguments.begin(), {"env", "GIT_INDEX_FILE=" + path, "git"});
  return RunCommand(repository_, std::move(arguments));
}

absl::StatusOr<std::string> Revisions::TreeOf(
    const std::string& revision) const {
  if (revision == kWorkingTree) {
    RETURN_IF_ERROR(Git("working.index", {"read-tree", "HEAD"}).status());
    RETURN_IF_ERROR(Git("working.index", {"add", "--all"}).status());
    return Git("working.index", {"write-tree"});
  }
  absl::StatusOr<std::string> tree =
      RunCommand(repository_, {"git", "rev-parse", "--verify", "--quiet",
                               "--end-of-options", revision + "^{tree}"});
  if (!absl::IsAborted(tree.status())) return tree;
  return absl::NotFoundError("git knows no revision " + Quoted(revision));
}

absl::StatusOr<EngineBuild> Revisions::Build(const std::string& revision,
                                             std::ostream& log) const {
  ASSIGN_OR_RETURN(const std::string tree, TreeOf(revision));
  EngineBuild build = {.name = "working-tree", .id = {}, .path = {}};
  if (revision != kWorkingTree) {
    ASSIGN_OR_RETURN(build.name,
                     RunCommand(repository_, {"git", "rev-parse", "--short",
                                              revision + "^{}"}));
  }
  build.id = absl::StrFormat("%.12s-%08x", tree,
                             Crc32(recipe_.command + "\n" + recipe_.binary));
  build.path = absl::StrCat(store_, "/builds/", build.id);
  if (std::filesystem::exists(build.path)) return build;

  // All builds share one folder, so that a build tool's cache serves them all.
  log << "Building " << build.name << "\n";
  const std::string source = store_ + "/source";
  RETURN_IF_ERROR(CreateFolder(source));
  RETURN_IF_ERROR(CreateFolder(store_ + "/builds"));
  const std::string there = "--work-tree=" + source;
  RETURN_IF_ERROR(
      Git("source.index", {there, "read-tree", "--reset", "-u", tree})
          .status());
  RETURN_IF_ERROR(Git("source.index", {there, "clean", "-fdxq"}).status());
  RETURN_IF_ERROR(
      InFile("building " + build.name,
             RunCommand(source, {"sh", "-c", recipe_.command}, &log).status()));
  const std::string draft = store_ + "/builds/draft";
  RETURN_IF_ERROR(InFile(
      "--binary",
      RunCommand(source, {"install", "--", recipe_.binary, draft}).status()));
  if (std::rename(draft.c_str(), build.path.c_str()) != 0)
    return FileError(build.path);
  return build;
}

}  // namespace basil
