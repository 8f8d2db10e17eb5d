#include "tools/spsa/parameter_list.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "engine/base/status_macros.h"
#include "engine/run/program.h"

namespace basil {
namespace {

constexpr size_t kMaxParameters = 2000;

using Cells = std::vector<absl::string_view>;

absl::StatusOr<SpsaParameter> ParseParameter(const Cells& cells) {
  RETURN_IF_ERROR(Require(cells.size() == 7 && !cells[0].empty(),
                          "expected name, int or float, start, min, max, "
                          "c_end, r_end, between commas"));
  SpsaParameter parameter = {.name = std::string(cells[0]),
                             .whole = absl::EqualsIgnoreCase(cells[1], "int")};
  RETURN_IF_ERROR(
      Require(parameter.whole || absl::EqualsIgnoreCase(cells[1], "float"),
              "the type is int or float, not " + Quoted(cells[1])));
  auto cell = cells.begin() + 2;
  for (double* number : {&parameter.initial, &parameter.min, &parameter.max,
                         &parameter.step, &parameter.rate}) {
    RETURN_IF_ERROR(
        Require(absl::SimpleAtod(*cell, number) && std::abs(*number) <= 1e9,
                Quoted(*cell) + " is not a number within a billion"));
    ++cell;
  }
  RETURN_IF_ERROR(Require(
      parameter.min <= parameter.initial && parameter.initial <= parameter.max,
      "the start must be from min to max"));
  RETURN_IF_ERROR(
      Require(!parameter.whole || (std::trunc(parameter.min) == parameter.min &&
                                   std::trunc(parameter.max) == parameter.max),
              "an int needs a whole min and max"));
  RETURN_IF_ERROR(Require(parameter.step > 0 && parameter.rate > 0,
                          "c_end and r_end must be above zero"));
  return parameter;
}

// A title may hold a date, but a parameter has five numbers, whatever parts
// them.
bool IsTitle(absl::string_view line) {
  int numbers = 0;
  for (const absl::string_view word :
       absl::StrSplit(line, absl::ByAnyChar(",; \t\""))) {
    double number = 0;
    numbers += absl::SimpleAtod(word, &number);
  }
  return numbers < 3;
}

}  // namespace

absl::StatusOr<std::vector<SpsaParameter>> ReadParameterList(
    LineReader& lines) {
  std::vector<SpsaParameter> parameters;
  while (lines.Next()) {
    Cells cells = absl::StrSplit(lines.line(), ',');
    for (absl::string_view& cell : cells)
      cell = absl::StripAsciiWhitespace(cell);
    if (absl::StartsWith(cells[0], "#") ||
        (cells.size() == 1 && cells[0].empty()) ||
        (parameters.empty() && IsTitle(lines.line())))
      continue;
    const absl::StatusOr<SpsaParameter> parameter = ParseParameter(cells);
    if (!parameter.ok()) return lines.Error(parameter.status().message());
    if (std::ranges::any_of(parameters, [&](const SpsaParameter& earlier) {
          return absl::EqualsIgnoreCase(earlier.name, parameter->name);
        }))
      return lines.Error(Quoted(parameter->name) + " is named twice");
    if (parameters.size() == kMaxParameters)
      return lines.Error(absl::StrCat("over ", kMaxParameters, " parameters"));
    parameters.push_back(*parameter);
  }
  RETURN_IF_ERROR(lines.status());
  RETURN_IF_ERROR(Require(!parameters.empty(),
                          lines.name() + ": has no line such as `name, int, "
                                         "10, 0, 20, 1, 0.002`"));
  return parameters;
}

}  // namespace basil
