#include "engine/run/settings.h"

#include <algorithm>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"

namespace basil {

absl::Status CheckSameSettings(const std::string& path, const Settings& stored,
                               const Settings& wanted) {
  const auto shown = [](const std::string& value) {
    return value.empty() ? "none" : value;
  };
  std::vector<std::string> differences;
  for (const auto& [name, value] : wanted) {
    const auto found = stored.find(name);
    if (found == stored.end() || found->second == value) continue;
    differences.push_back(
        absl::StrCat(name, ": ", shown(found->second), " -> ", shown(value)));
  }
  if (differences.empty()) return absl::OkStatus();
  return absl::FailedPreconditionError(absl::StrCat(
      path, ": made with other settings (", absl::StrJoin(differences, "; "),
      "); use those or another folder"));
}

std::string SettingsText(const Settings& settings) {
  return absl::StrJoin(settings, " ", absl::PairFormatter("="));
}

Settings ParseSettingsText(absl::string_view text) {
  Settings settings;
  std::string* value = nullptr;
  for (const absl::string_view word : absl::StrSplit(text, ' ')) {
    if (const size_t sign = word.find('='); sign != word.npos) {
      value = &settings[std::string(word.substr(0, sign))];
      *value = std::string(word.substr(sign + 1));
    } else if (value) {
      absl::StrAppend(value, " ", word);
    }
  }
  return settings;
}

Settings ParseSettingsText(absl::string_view text, const std::string& lead,
                           const std::string& first) {
  const size_t end = std::min(text.rfind(" " + first + "="), text.size());
  Settings settings = ParseSettingsText(text.substr(end));
  settings[lead] = std::string(text.substr(0, end));
  return settings;
}

void RenameSetting(Settings& settings, const std::string& from,
                   const std::string& to) {
  if (const auto old = settings.extract(from)) settings[to] = old.mapped();
}

}  // namespace basil
