// What shapes a run, by name. A run stores them, and goes on only under the
// same ones. A name that is also a flag's holds a value of that flag.

#pragma once

#include <map>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace basil {

using Settings = std::map<std::string, std::string>;

// A failed precondition that lists the differences. Only names that both have
// are compared, since an earlier release may have stored fewer.
absl::Status CheckSameSettings(const std::string& path, const Settings& stored,
                               const Settings& wanted);

// Such as "epochs=3 seed=1", which is how releases up to fe7e59b stored them. A
// word without an equals sign belongs to the value before it.
std::string SettingsText(const Settings& settings);
Settings ParseSettingsText(absl::string_view text);
// For text that opens with a description, which gets the name `lead`, and has
// its first setting at the last `first`.
Settings ParseSettingsText(absl::string_view text, const std::string& lead,
                           const std::string& first);
// For such text, whose names may since have become flags'.
void RenameSetting(Settings& settings, const std::string& from,
                   const std::string& to);

}  // namespace basil
