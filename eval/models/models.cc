#include "eval/models/models.h"

#include <string>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/base/status_macros.h"
#include "eval/handcrafted/handcrafted.h"
#include "eval/handcrafted/pesto.h"
#include "eval/handcrafted/weights.h"

namespace basil {

absl::StatusOr<std::shared_ptr<const Model>> LoadModel(
    absl::string_view name_or_path) {
  if (absl::EqualsIgnoreCase(name_or_path, "pesto")) {
    return std::make_shared<const PestoModel>();
  }
  if (absl::EqualsIgnoreCase(name_or_path, "handcrafted")) {
    return std::make_shared<const HandcraftedModel>(BuiltinWeights());
  }
  absl::StatusOr<LineReader> reader =
      LineReader::Open(std::string(name_or_path));
  if (!reader.ok()) {
    return absl::NotFoundError(absl::StrCat(reader.status().message(),
                                            "; the built-in evaluators are ",
                                            absl::StrJoin(kModelNames, ", ")));
  }
  ASSIGN_OR_RETURN(const Weights weights, ReadWeights(*std::move(reader)));
  return std::make_shared<const HandcraftedModel>(weights);
}

}  // namespace basil
