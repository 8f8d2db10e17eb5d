// What programs do with their flags besides reading them.

#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>

#include "absl/flags/flag.h"
#include "absl/flags/reflection.h"
#include "absl/strings/str_cat.h"
#include "engine/base/status_macros.h"
#include "engine/run/program.h"
#include "engine/run/settings.h"

namespace basil {

// On the command line.
bool WasGiven(absl::string_view flag);

// These flags' values, for a run to store.
Settings FlagSettings(std::initializer_list<const char*> names);
// Sets each flag that `stored` names and the user has not given.
absl::Status TakeUngivenFlags(const Settings& stored);

// Draws a seed for a new run, unless --seed gives one, and tells the user.
uint64_t SettleSeed(absl::Flag<std::optional<uint64_t>>& flag, bool begun);

// These check a number's range.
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
