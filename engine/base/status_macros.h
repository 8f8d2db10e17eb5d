// Early returns for absl::Status and absl::StatusOr.

#pragma once

#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

#define RETURN_IF_ERROR(expression)                                   \
  do {                                                                \
    if (absl::Status macro_status = (expression); !macro_status.ok()) \
      return macro_status;                                            \
  } while (false)

#define BASIL_JOIN_TOKENS(a, b) a##b
#define BASIL_JOIN(a, b) BASIL_JOIN_TOKENS(a, b)

// ASSIGN_OR_RETURN(const Position position, ParseFen(text));
#define ASSIGN_OR_RETURN(target, expression) \
  BASIL_ASSIGN_OR_RETURN(BASIL_JOIN(result_, __LINE__), target, expression)

#define BASIL_ASSIGN_OR_RETURN(result, target, expression) \
  auto result = (expression);                              \
  if (!result.ok()) return result.status();                \
  target = *std::move(result)
