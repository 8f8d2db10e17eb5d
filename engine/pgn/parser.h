// Makes a game of its tokens. A stray token costs no more than it must: a word
// that is no move is passed over, and a line ends before an illegal move. For
// PgnReader's use.

#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "engine/notation/typography.h"
#include "engine/pgn/lexer.h"
#include "engine/pgn/record.h"

namespace basil {

struct ParsedGame {
  static constexpr int kMaxVariationDepth = 64;

  absl::StatusOr<PgnGame> game;
  // The worst flaw of a game that could be read. Empty if there is none.
  std::string warning;
  // Of the error or the warning, or else of the game's end.
  int64_t line_number;
  // Whether the main line has lost moves.
  bool shortened;
};

// False for text between games, which has neither tags nor moves.
bool IsMeantAsGame(std::span<const PgnToken> tokens);

ParsedGame ParseGame(std::span<PgnToken> tokens, const PieceLetters& pieces);

}  // namespace basil
