// The evaluator of a long run. The run's folder keeps a copy, so that the run
// outlives a change of the built-in ones, and resumes without being told again.

#pragma once

#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "eval/evaluator.h"

namespace basil {

struct RunModel {
  // Null if there is neither a name nor a copy.
  absl::StatusOr<std::shared_ptr<const Model>> Load() const;
  // Makes the copy, if the run is new.
  absl::Status Keep(const Model& model) const;

  std::string folder;
  std::string name_or_path;
  bool given;                      // By the user, this time.
  std::string stored_fingerprint;  // Empty for a new run.
};

// Whether a run that has stored this fingerprint may go on with `model`.
// Release fe7e59b kept no copies, so the built-in network stands in for that
// release's.
bool MayGoOnWith(const Model& model, absl::string_view stored_fingerprint);

// As a file that LoadModel reads. Empty for `pesto`, which never changes.
std::string SerializeModel(const Model& model);

}  // namespace basil
