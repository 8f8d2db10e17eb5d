// Reads a numeric flag and checks its range.

#pragma once

#include <optional>

#include "absl/flags/flag.h"
#include "absl/flags/reflection.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/io/program.h"

namespace basil {

template <typename Number>
absl::StatusOr<Number> FlagWithin(const absl::Flag<Number>& flag, double least,
                                  double most) {
  const Number value = absl::GetFlag(flag);
  RETURN_IF_ERROR(RequireRange(
      absl::StrCat("--", absl::GetFlagReflectionHandle(flag).Name()), value,
      least, most));
  return value;
}

template <typename Number>
absl::StatusOr<std::optional<Number>> FlagWithin(
    const absl::Flag<std::optional<Number>>& flag, double least, double most) {
  const std::optional<Number> value = absl::GetFlag(flag);
  RETURN_IF_ERROR(RequireRange(
      absl::StrCat("--", absl::GetFlagReflectionHandle(flag).Name()),
      value ? *value : least, least, most));
  return value;
}

}  // namespace basil
