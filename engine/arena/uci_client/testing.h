// The scripted engine of fake_engine.sh, for tests.

#pragma once

#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "engine/arena/uci_client/engine_spec.h"

namespace basil {

// `settings` are as after the first comma of an engine on the command line.
inline EngineSpec FakeEngine(absl::string_view settings) {
  return ParseEngineSpecs(
             {absl::StrCat("engine/arena/uci_client/fake_engine.sh,",
                           settings)},
             {}, {.depth = 1})
      .value()[0];
}

}  // namespace basil
