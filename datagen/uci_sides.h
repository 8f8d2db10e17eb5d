// Self-play by any UCI engine.

#pragma once

#include "absl/status/statusor.h"
#include "datagen/self_play/both_sides.h"
#include "tools/uci_client/uci_engine.h"

namespace basil {

// Starts the engine once, to learn its name. After a fault, it is started anew.
absl::StatusOr<OutsideEngine> UciSelfPlay(const EngineSpec& spec,
                                          Variant variant, Seconds timeout);

}  // namespace basil
