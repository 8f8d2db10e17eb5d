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
#include "eval/nnue/builtin_network.h"
#include "eval/nnue/network_file.h"
#include "eval/nnue/nnue.h"

namespace basil {

absl::StatusOr<std::shared_ptr<const Model>> LoadModel(
    absl::string_view name_or_path) {
  if (absl::EqualsIgnoreCase(name_or_path, "pesto")) {
    return std::make_shared<const PestoModel>();
  }
  if (absl::EqualsIgnoreCase(name_or_path, "handcrafted")) {
    return std::make_shared<const HandcraftedModel>(BuiltinWeights());
  }
  if (absl::EqualsIgnoreCase(name_or_path, "nnue")) {
    ASSIGN_OR_RETURN(Network network, ParseNetwork(BuiltinNetworkBytes()));
    return std::make_shared<const NnueModel>(std::move(network));
  }
  const std::string path(name_or_path);
  if (IsNetworkFile(path)) {
    ASSIGN_OR_RETURN(Network network, ReadNetwork(path));
    return std::make_shared<const NnueModel>(std::move(network));
  }
  if (const FileKind kind = KindOf(FileHead(path)); IsBinary(kind)) {
    return absl::InvalidArgumentError(
        absl::StrCat(path, ": this is ", Describe(kind),
                     ", not a network or a file of weights"));
  }
  absl::StatusOr<LineReader> reader = LineReader::Open(path);
  if (!reader.ok()) {
    return absl::NotFoundError(absl::StrCat(reader.status().message(),
                                            "; the built-in evaluators are ",
                                            absl::StrJoin(kModelNames, ", ")));
  }
  ASSIGN_OR_RETURN(const Weights weights, ReadWeights(*std::move(reader)));
  return std::make_shared<const HandcraftedModel>(weights);
}

}  // namespace basil
