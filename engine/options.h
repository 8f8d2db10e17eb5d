// The engine's options: their declarations as UCI writes them, and the checking
// of values.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace basil {

// A setter is called only with a valid value, and may still refuse it.
class Options {
 public:
  template <typename... Value>
  using Setter = std::function<absl::Status(Value...)>;

  void AddButton(std::string name, Setter<> press);
  void AddCheck(std::string name, bool initial, Setter<bool> set);
  void AddSpin(std::string name, int initial, int min, int max,
               Setter<int> set);
  void AddCombo(std::string name, absl::string_view initial,
                std::vector<std::string> choices,
                Setter<absl::string_view> set);
  // Starts empty.
  void AddString(std::string name, Setter<absl::string_view> set);

  // One `option` line each.
  std::string Declarations() const;

  // Names, choices and booleans match in any letter case.
  absl::Status Set(absl::string_view name, absl::string_view value) const;

 private:
  struct Option {
    std::string name;
    std::string type;
    Setter<absl::string_view> set;
  };

  std::vector<Option> options_;
};

// A setter that only stores the value.
template <typename Value>
auto Assign(Value& target) {
  return [&target](auto value) {
    target = Value(value);
    return absl::OkStatus();
  };
}

}  // namespace basil
