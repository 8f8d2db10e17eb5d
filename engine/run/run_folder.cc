#include "engine/run/run_folder.h"

#include <cstdio>
#include <random>

#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "engine/base/status_macros.h"
#include "engine/io/file_kind.h"

namespace basil {
namespace {

constexpr absl::string_view kLockName = "lock";

}  // namespace

absl::StatusOr<RunFolder> RunFolder::OpenShared(const std::string& path) {
  RETURN_IF_ERROR(CreateFolder(path));
  return RunFolder(path);
}

absl::StatusOr<RunFolder> RunFolder::Open(const std::string& path) {
  ASSIGN_OR_RETURN(RunFolder folder, OpenShared(path));
  ASSIGN_OR_RETURN(folder.lock_, OpenLocked(folder.Path(kLockName)));
  return folder;
}

RunFolder::~RunFolder() {
  // A file of that name with anything in it is someone else's.
  const std::string lock = Path(kLockName);
  if (lock_ && FileHead(lock).empty()) std::remove(lock.c_str());
}

std::string RunFolder::Path(absl::string_view name) const {
  return absl::StrCat(absl::StripSuffix(path_, "/"), "/", name);
}

uint64_t FreshSeed() {
  // Enough that a million runs differ, and few enough digits for JSON.
  constexpr int kMoreBits = 20;
  std::random_device entropy;
  return uint64_t{entropy()} << kMoreBits ^ entropy();
}

}  // namespace basil
