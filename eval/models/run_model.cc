#include "eval/models/run_model.h"

#include <algorithm>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/io/file.h"
#include "eval/handcrafted/handcrafted.h"
#include "eval/handcrafted/weights.h"
#include "eval/models/models.h"
#include "eval/nnue/network_file.h"
#include "eval/nnue/nnue.h"

namespace basil {
namespace {

bool IsBuiltIn(absl::string_view name) {
  return std::ranges::any_of(kModelNames, [&](const char* known) {
    return absl::EqualsIgnoreCase(name, known);
  });
}

std::string CopyPath(const std::string& folder, bool built_in,
                     const std::string& fingerprint) {
  return absl::StrCat(folder, built_in ? "/built-in-" : "/start-", fingerprint,
                      ".eval");
}

}  // namespace

absl::StatusOr<std::shared_ptr<const Model>> RunModel::Load() const {
  for (const bool built_in : {true, false}) {
    const std::string copy = CopyPath(folder, built_in, stored_fingerprint);
    if (FileHead(copy).empty() || (given && !built_in)) continue;
    ASSIGN_OR_RETURN(const auto model, LoadModel(copy));
    if (!given || absl::EqualsIgnoreCase(name_or_path, model->name()))
      return model;
  }
  if (name_or_path.empty()) return nullptr;
  return LoadModel(name_or_path);
}

absl::Status RunModel::Keep(const Model& model) const {
  if (!stored_fingerprint.empty()) return absl::OkStatus();
  const std::string copy =
      CopyPath(folder, IsBuiltIn(name_or_path), model.fingerprint());
  const std::string bytes = SerializeModel(model);
  if (bytes.empty() || !FileHead(copy).empty()) return absl::OkStatus();
  RETURN_IF_ERROR(CreateFolder(folder));
  return WriteFile(copy, bytes);
}

bool MayGoOnWith(const Model& model, absl::string_view stored_fingerprint) {
  constexpr absl::string_view kNetworkOfFe7e59b = "5b5b3435";
  return model.fingerprint() == stored_fingerprint ||
         (stored_fingerprint == kNetworkOfFe7e59b &&
          model.fingerprint() == LoadModel("nnue").value()->fingerprint());
}

std::string SerializeModel(const Model& model) {
  if (const Network* network = NetworkOf(model))
    return SerializeNetwork(*network);
  const auto* handcrafted = dynamic_cast<const HandcraftedModel*>(&model);
  return handcrafted ? FormatWeights(handcrafted->weights(), "A run's start.")
                     : "";
}

}  // namespace basil
