// Builds an engine as it is at any revision of its git repository, away from
// the checkout, and keeps the builds.

#pragma once

#include <ostream>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace basil {

// In place of a revision's name. New files count, unless git ignores them.
inline constexpr absl::string_view kWorkingTree = ".";

// All that the program writes on both streams, which is also copied to `echo`.
absl::StatusOr<std::string> RunCommand(const std::string& folder,
                                       std::vector<std::string> command,
                                       std::ostream* echo = nullptr);

struct BuildRecipe {
  std::string command;  // For the shell, at the top of the source.
  std::string binary;   // From there.
};

struct EngineBuild {
  std::string name;  // A commit's short hash, or "working-tree".
  std::string id;    // The same for the same source and recipe.
  std::string path;
};

class Revisions {
 public:
  // Of the current folder.
  static absl::StatusOr<std::string> FindRepository();

  // `store` is a folder that no other process uses meanwhile.
  Revisions(std::string repository, std::string store, BuildRecipe recipe)
      : repository_(std::move(repository)),
        store_(std::move(store)),
        recipe_(std::move(recipe)) {}

  absl::StatusOr<EngineBuild> Build(const std::string& revision,
                                    std::ostream& log) const;

 private:
  // With an index of its own, so that the user's is not touched.
  absl::StatusOr<std::string> Git(absl::string_view index,
                                  std::vector<std::string> arguments) const;
  absl::StatusOr<std::string> TreeOf(const std::string& revision) const;

  std::string repository_;
  std::string store_;
  BuildRecipe recipe_;
};

}  // namespace basil
