// All that the page needs of Basil, as one function from JSON to JSON.

#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/engine.h"
#include "tools/board/core/request.h"

namespace basil::board_core {

class Service {
 public:
  // Only long work calls these: to ask whether to stop, and to show progress.
  Service(std::function<bool()> should_stop,
          std::function<void(const std::string&)> report);

  // Answers {"kind": ...} with {"value": ...} or {"error": "why"}.
  std::string Answer(const std::string& request);

 private:
  Reply Dispatch(const Json& request);

  std::function<void(const std::string&)> report_;
  SearchSignals signals_;
  std::optional<Engine> engine_;  // Made when first needed, as it takes memory.
};

}  // namespace basil::board_core
