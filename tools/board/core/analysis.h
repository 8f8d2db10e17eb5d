// Searching a position, and taking its evaluation apart.

#pragma once

#include <functional>

#include "engine/engine.h"
#include "tools/board/core/request.h"

namespace basil::board_core {

// `report` gets the lines after each depth.
Reply Think(Engine& engine, const Json& request, const SearchSignals& signals,
            const std::function<void(const Json&)>& report);

// Each piece's worth to the network, and the handcrafted terms.
Reply ExplainPosition(const Json& request);

}  // namespace basil::board_core
