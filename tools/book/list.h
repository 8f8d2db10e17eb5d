// Shows what a book has for one position.

#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/book/book.h"

namespace basil {

// A table of the book's moves after `moves` from `fen`, or from the start if
// that is empty. They are in SAN or UCI form, with or without move numbers.
absl::StatusOr<std::string> ListBookMoves(const Book& book,
                                          absl::string_view fen,
                                          absl::string_view moves);

}  // namespace basil
