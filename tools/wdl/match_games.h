// The scores that an engine gave in the games of a match.

#pragma once

#include "absl/strings/string_view.h"
#include "engine/pgn/record.h"
#include "eval/wdl/wdl.h"
#include "tools/wdl/outcome_counts.h"

namespace basil {

// Counts the positions that a player scored, if its name starts with `player`
// in any letter case. A match records scores as UCI shows them, so `shown_by`
// turns them back into the evaluator's own.
void CountMatchGame(const PgnGame& game, absl::string_view player,
                    const WdlModel& shown_by, OutcomeCounts& counts);

}  // namespace basil
