// Moves as books, word processors and web pages print them.

#pragma once

#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace basil {

// With ASCII in place of typographic spaces, dashes, dots and signs.
std::string PlainPunctuation(absl::string_view text);

// With English letters in place of figurines.
std::string PlainPieces(absl::string_view move);

// A language's letters for the pieces. The default is English.
class PieceLetters {
 public:
  // The king's, queen's, rook's, bishop's and knight's: five capitals such as
  // "KDTLS", or any five names between commas.
  static absl::StatusOr<PieceLetters> Parse(absl::string_view letters);

  std::string ToEnglish(absl::string_view move) const;

 private:
  std::vector<std::pair<std::string, std::string>> translations_;
};

}  // namespace basil
