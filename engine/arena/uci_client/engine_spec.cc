#include "engine/arena/uci_client/engine_spec.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "engine/base/status_macros.h"
#include "engine/io/checksum.h"
#include "engine/io/file.h"
#include "engine/io/file_kind.h"
#include "engine/io/line_reader.h"

namespace basil {
namespace {

using TextPair = std::pair<absl::string_view, absl::string_view>;

TextPair SplitOnce(absl::string_view text, char separator) {
  return absl::StrSplit(text, absl::MaxSplits(separator, 1));
}

std::vector<std::string> SplitAtCommas(absl::string_view text) {
  std::vector<std::string> pieces(1);
  while (!text.empty()) {
    if (absl::ConsumePrefix(&text, ",,")) {
      pieces.back() += ',';
    } else if (absl::ConsumePrefix(&text, ",")) {
      pieces.emplace_back();
    } else {
      pieces.back() += text[0];
      text.remove_prefix(1);
    }
  }
  for (std::string& piece : pieces) absl::StripAsciiWhitespace(&piece);
  return pieces;
}

absl::StatusOr<OptionSetting> ParseSetting(absl::string_view text) {
  const auto [name, value] = SplitOnce(text, '=');
  // A line break would start another UCI command.
  if (name.empty() || name.size() == text.size() ||
      std::ranges::any_of(text, absl::ascii_iscntrl)) {
    return absl::InvalidArgumentError(
        absl::StrCat("the setting ", Quoted(text), " is not NAME=VALUE"));
  }
  return OptionSetting{std::string(absl::StripAsciiWhitespace(name)),
                       std::string(absl::StripAsciiWhitespace(value))};
}

bool ParseSeconds(absl::string_view text, Seconds& seconds) {
  const TextPair fields =
      absl::StrContains(text, ':') ? SplitOnce(text, ':') : TextPair("0", text);
  uint32_t minutes = 0;
  double rest = 0;
  if (!absl::SimpleAtoi(fields.first, &minutes) ||
      !absl::SimpleAtod(absl::StripSuffix(fields.second, "s"), &rest))
    return false;
  seconds = Seconds(60.0 * minutes + rest);
  return rest >= 0 && seconds <= Seconds(1e6);
}

absl::Status ParseLimit(absl::string_view key, absl::string_view text,
                        int64_t most, int64_t& limit) {
  if (absl::SimpleAtoi(text, &limit) && limit >= 1 && limit <= most) {
    return absl::OkStatus();
  }
  return absl::InvalidArgumentError(absl::StrCat(
      key, " is ", Quoted(text), ", not a whole number from 1 to ", most));
}

// False if `key` names no limit.
absl::StatusOr<bool> SetLimit(absl::string_view key, absl::string_view text,
                              MoveLimits& limits) {
  if (key == "tc" && (absl::EqualsIgnoreCase(text, "inf") ||
                      absl::EqualsIgnoreCase(text, "infinite"))) {
    limits.untimed = true;
  } else if (key == "tc") {
    ASSIGN_OR_RETURN(limits.clock, ParseTimeControl(text));
  } else if (key == "movetime") {
    RETURN_IF_ERROR(ParseLimit(key, text, 1'000'000'000, limits.movetime));
  } else if (key == "depth") {
    RETURN_IF_ERROR(ParseLimit(key, text, 1000, limits.depth));
  } else if (key == "nodes") {
    RETURN_IF_ERROR(ParseLimit(key, text, 1'000'000'000'000, limits.nodes));
  } else {
    return false;
  }
  return true;
}

absl::StatusOr<EngineSpec> ParseEngineSpec(absl::string_view text) {
  const std::vector<std::string> pieces = SplitAtCommas(text);
  const std::string& program = pieces[0];
  if (program.empty()) {
    return absl::InvalidArgumentError(
        absl::StrCat("the engine ", Quoted(text), " names no program"));
  }
  EngineSpec spec = {.command = {program}};
  std::string description = program.substr(program.rfind('/') + 1);
  for (size_t i = 1; i < pieces.size(); ++i) {
    ASSIGN_OR_RETURN(const OptionSetting setting, ParseSetting(pieces[i]));
    absl::StrAppend(&description, ",", pieces[i]);
    if (setting.name == "name") {
      spec.name = setting.value;
    } else if (setting.name == "arg") {
      spec.command.push_back(setting.value);
    } else {
      ASSIGN_OR_RETURN(const bool is_limit,
                       SetLimit(setting.name, setting.value, spec.limits));
      if (!is_limit) spec.options.push_back(setting);
    }
  }
  if (spec.name.empty()) spec.name = description;
  return spec;
}

}  // namespace

absl::StatusOr<TimeControl> ParseTimeControl(absl::string_view text) {
  TimeControl control;
  absl::string_view times = text;
  bool valid = true;
  if (absl::StrContains(text, '/')) {
    const auto [moves, rest] = SplitOnce(text, '/');
    valid = absl::SimpleAtoi(moves, &control.moves) && control.moves > 0;
    times = rest;
  }
  const auto [base, increment] = SplitOnce(times, '+');
  if (valid && ParseSeconds(base, control.base) &&
      control.base >= Seconds(0.001) &&
      (base == times || ParseSeconds(increment, control.increment))) {
    return control;
  }
  return absl::InvalidArgumentError(
      absl::StrCat("tc is ", Quoted(text),
                   ", not a clock such as 60, 4+0.04, 1:30+1, 40/60 or inf"));
}

std::string TimeControlText(const TimeControl& control) {
  std::string text = control.moves ? absl::StrCat(control.moves, "/") : "";
  absl::StrAppend(&text, control.base.count());
  if (control.increment > Seconds(0)) {
    absl::StrAppend(&text, "+", control.increment.count());
  }
  return text;
}

absl::StatusOr<MoveLimits> ParseMoveLimits(absl::string_view tc,
                                           absl::string_view movetime,
                                           absl::string_view depth,
                                           absl::string_view nodes) {
  MoveLimits limits;
  for (const auto& [key, text] :
       {TextPair("tc", tc), TextPair("movetime", movetime),
        TextPair("depth", depth), TextPair("nodes", nodes)}) {
    if (!text.empty()) RETURN_IF_ERROR(SetLimit(key, text, limits).status());
  }
  return limits;
}

absl::StatusOr<std::vector<OptionSetting>> ParseOptionSettings(
    absl::string_view text) {
  std::vector<OptionSetting> settings;
  if (text.empty()) return settings;
  for (const std::string& piece : SplitAtCommas(text)) {
    ASSIGN_OR_RETURN(settings.emplace_back(), ParseSetting(piece));
  }
  return settings;
}

bool EngineSpec::Enables(absl::string_view option) const {
  bool enabled = false;
  for (const OptionSetting& setting : options) {
    if (absl::EqualsIgnoreCase(setting.name, option)) {
      enabled = absl::EqualsIgnoreCase(setting.value, "true");
    }
  }
  return enabled;
}

absl::StatusOr<std::vector<EngineSpec>> ParseEngineSpecs(
    const std::vector<std::string>& texts,
    const std::vector<OptionSetting>& shared_options,
    const MoveLimits& shared_limits) {
  std::vector<EngineSpec> specs;
  for (const std::string& text : texts) {
    ASSIGN_OR_RETURN(EngineSpec spec, ParseEngineSpec(text));
    spec.options.insert(spec.options.begin(), shared_options.begin(),
                        shared_options.end());
    constexpr MoveLimits kOnlyUntimed = {.untimed = true};
    if (spec.limits == MoveLimits()) spec.limits = shared_limits;
    if (spec.limits == kOnlyUntimed) {
      spec.limits = {std::nullopt, shared_limits.movetime, shared_limits.depth,
                     shared_limits.nodes, true};
    }
    if (spec.limits == kOnlyUntimed) {
      return absl::InvalidArgumentError(
          absl::StrCat("with tc=inf, ", Quoted(spec.name),
                       " needs movetime, depth or nodes"));
    }
    while (std::ranges::count(specs, spec.name, &EngineSpec::name) > 0) {
      absl::StrAppend(&spec.name, "#", specs.size() + 1);
    }
    specs.push_back(std::move(spec));
  }
  return specs;
}

std::string DescribeEngines(std::span<const EngineSpec> specs) {
  const auto with_checksum = [](const std::string& word) {
    // Larger files, such as books, are known by their names alone.
    constexpr size_t kMaxBytes = 256 << 20;
    if (FileHead(word).empty()) return word;
    return absl::StrCat(
        word, "#", absl::Hex(Crc32(ReadFile(word, kMaxBytes).value_or(""))));
  };
  std::vector<std::string> words;
  for (const EngineSpec& spec : specs) {
    words.push_back(spec.name + ":");
    for (const std::string& word : spec.command)
      words.push_back(with_checksum(word));
    for (const auto& [name, value] : spec.options) {
      // A log grows as the engine plays.
      const bool log = absl::StrContains(absl::AsciiStrToLower(name), "log");
      words.push_back(
          absl::StrCat(name, "=", log ? value : with_checksum(value)));
    }
    const MoveLimits& limits = spec.limits;
    words.push_back(
        absl::StrCat("tc=", limits.clock ? TimeControlText(*limits.clock) : "-",
                     " movetime=", limits.movetime, " depth=", limits.depth,
                     " nodes=", limits.nodes));
  }
  return absl::StrJoin(words, " ");
}

}  // namespace basil
