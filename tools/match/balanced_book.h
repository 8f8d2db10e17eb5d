// Openings for a test that was given none. Random moves often decide a game,
// and such a pair says nothing about the change.

#pragma once

#include <string>

namespace basil {

// So many different FENs, one on each line, and the same on every machine. Each
// is eight plausible plies in, and about level by a short search.
std::string BalancedBook(int openings);

}  // namespace basil
