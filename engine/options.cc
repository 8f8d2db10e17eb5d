#include "engine/options.h"

#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/io/line_reader.h"

namespace basil {
namespace {

constexpr absl::string_view kEmpty = "<empty>";

absl::Status Refuse(absl::string_view value, absl::string_view wanted) {
  return absl::InvalidArgumentError(
      absl::StrCat(Quoted(value), " is not ", wanted));
}

}  // namespace

void Options::AddButton(std::string name, Setter<> press) {
  options_.push_back(
      {std::move(name), "button",
       [press = std::move(press)](absl::string_view) { return press(); }});
}

void Options::AddCheck(std::string name, bool initial, Setter<bool> set) {
  options_.push_back(
      {std::move(name), initial ? "check default true" : "check default false",
       [set = std::move(set)](absl::string_view text) {
         bool value = false;
         return absl::SimpleAtob(text, &value) ? set(value)
                                               : Refuse(text, "true or false");
       }});
}

void Options::AddSpin(std::string name, int initial, int min, int max,
                      Setter<int> set) {
  options_.push_back(
      {std::move(name),
       absl::StrCat("spin default ", initial, " min ", min, " max ", max),
       [min, max, set = std::move(set)](absl::string_view text) {
         int value = 0;
         if (absl::SimpleAtoi(text, &value) && value >= min && value <= max) {
           return set(value);
         }
         return Refuse(text,
                       absl::StrCat("a whole number from ", min, " to ", max));
       }});
}

void Options::AddCombo(std::string name, absl::string_view initial,
                       std::vector<std::string> choices,
                       Setter<absl::string_view> set) {
  std::string type = absl::StrCat("combo default ", initial, " var ",
                                  absl::StrJoin(choices, " var "));
  options_.push_back({std::move(name), std::move(type),
                      [choices = std::move(choices),
                       set = std::move(set)](absl::string_view text) {
                        for (const std::string& choice : choices) {
                          if (absl::EqualsIgnoreCase(text, choice))
                            return set(choice);
                        }
                        return Refuse(text,
                                      "one of " + absl::StrJoin(choices, ", "));
                      }});
}

void Options::AddString(std::string name, Setter<absl::string_view> set) {
  options_.push_back({std::move(name), absl::StrCat("string default ", kEmpty),
                      [set = std::move(set)](absl::string_view text) {
                        return set(text == kEmpty ? "" : text);
                      }});
}

std::string Options::Declarations() const {
  std::string text;
  for (const Option& option : options_) {
    absl::StrAppend(&text, "option name ", option.name, " type ", option.type,
                    "\n");
  }
  return text;
}

absl::Status Options::Set(absl::string_view name,
                          absl::string_view value) const {
  for (const Option& option : options_) {
    if (!absl::EqualsIgnoreCase(name, option.name)) continue;
    absl::Status status = option.set(value);
    if (status.ok()) return status;
    return {status.code(),
            absl::StrCat(option.name, " is unchanged: ", status.message())};
  }
  return absl::NotFoundError(absl::StrCat("unknown option ", Quoted(name)));
}

}  // namespace basil
