// OpenBench's request for openings: `genfens N seed S book None|FILE`.

#pragma once

#include <memory>

#include "absl/status/status.h"
#include "engine/uci/commands.h"
#include "engine/uci/replies.h"
#include "eval/evaluator.h"

namespace basil {

// Sends N lines of `info string genfens FEN`: random openings, none lopsided.
absl::Status GenerateFens(Words arguments, std::shared_ptr<const Model> model,
                          Output& output,
                          int hash_megabytes = Searcher::kDefaultHashMegabytes);

}  // namespace basil
