// Self-play by any UCI engine.

#pragma once

#include "absl/status/statusor.h"
#include "datagen/self_play/self_player.h"
#include "engine/arena/uci_client/uci_engine.h"

namespace basil {

// Starts the first thread's copy at once, to learn its name and to check its
// options, whose remarks go to `log`. After a fault, a copy is started anew.
absl::StatusOr<OutsideEngine> UciSelfPlay(const EngineSpec& spec,
                                          Variant variant, Seconds timeout,
                                          std::ostream& log);

}  // namespace basil
