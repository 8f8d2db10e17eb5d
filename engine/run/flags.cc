#include "engine/run/flags.h"

#include <iostream>

#include "absl/flags/internal/parse.h"
#include "engine/io/line_reader.h"
#include "engine/run/run_folder.h"

namespace basil {

bool WasGiven(absl::string_view flag) {
  return absl::flags_internal::WasPresentOnCommandLine(flag);
}

Settings FlagSettings(std::initializer_list<const char*> names) {
  Settings settings;
  for (const char* name : names)
    settings[name] = absl::FindCommandLineFlag(name)->CurrentValue();
  return settings;
}

absl::Status TakeUngivenFlags(const Settings& stored) {
  for (const auto& [name, value] : stored) {
    absl::CommandLineFlag* const flag = absl::FindCommandLineFlag(name);
    std::string error;
    if (!flag || WasGiven(name) || flag->ParseFrom(value, &error)) continue;
    return absl::DataLossError(
        absl::StrCat("the folder's run has ", Quoted(value), " for --", name));
  }
  return absl::OkStatus();
}

uint64_t SettleSeed(absl::Flag<std::optional<uint64_t>>& flag, bool begun) {
  if (!absl::GetFlag(flag)) {
    // Releases that stored no seed had this one.
    absl::SetFlag(&flag, begun ? 1 : FreshSeed());
  }
  const uint64_t seed = *absl::GetFlag(flag);
  if (!WasGiven("seed")) std::cerr << "The seed is " << seed << ".\n";
  return seed;
}

}  // namespace basil
