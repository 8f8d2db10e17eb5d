// One function for each reader of users' input. Each takes any bytes, and
// aborts if the reader accepts something that it then mishandles.

#pragma once

#include "absl/strings/string_view.h"

namespace basil {

// text_targets.cc
void FuzzUci(absl::string_view input);
void FuzzFen(absl::string_view input);
void FuzzEpd(absl::string_view input);
void FuzzPgn(absl::string_view input);
void FuzzComments(absl::string_view input);
void FuzzOpenings(absl::string_view input);

// binary_targets.cc
void FuzzBook(absl::string_view input);
void FuzzData(absl::string_view input);
void FuzzForeign(absl::string_view input);
void FuzzNetwork(absl::string_view input);

// tool_targets.cc
void FuzzJournal(absl::string_view input);
void FuzzPage(absl::string_view input);

struct FuzzTarget {
  absl::string_view name;
  void (*run)(absl::string_view);
};
inline constexpr FuzzTarget kFuzzTargets[] = {
    {"uci", FuzzUci},           {"fen", FuzzFen},
    {"epd", FuzzEpd},           {"pgn", FuzzPgn},
    {"book", FuzzBook},         {"data", FuzzData},
    {"network", FuzzNetwork},   {"comments", FuzzComments},
    {"openings", FuzzOpenings}, {"foreign", FuzzForeign},
    {"journal", FuzzJournal},   {"page", FuzzPage}};

}  // namespace basil
