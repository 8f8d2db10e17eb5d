// A game as PGN holds it: tags, and a tree of moves with their annotations.
// Text is kept as the bytes that were read, which need not be UTF-8.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "engine/board/position.h"
#include "engine/game/game.h"
#include "engine/notation/fen.h"

namespace basil {

struct PgnTag {
  bool operator==(const PgnTag&) const = default;

  std::string name;
  std::string value;  // Without escapes.
};

struct PgnMove;

// The main line or a variation. Every move is legal where it stands.
struct PgnLine {
  bool operator==(const PgnLine&) const;
  // Where a comment written at the end of the line belongs.
  std::vector<std::string>& LastComments();

  std::vector<std::string> comments = {};  // Before the first move.
  std::vector<PgnMove> moves;
};

struct PgnMove {
  bool operator==(const PgnMove&) const = default;

  Move move = kNoMove;             // kNoMove is a null move: see PlayOrPass.
  std::vector<uint8_t> nags = {};  // Numeric glyphs: 1 is !, 2 is ?, 4 is ??.
  std::vector<std::string> comments = {};
  std::vector<PgnLine> variations = {};  // Each is played instead of `move`.
};

struct PgnGame {
  // The value of a tag whose name matches in any letter case, or null.
  const std::string* FindTag(absl::string_view name) const;
  // Changes a tag where it stands, or adds it last.
  void SetTag(absl::string_view name, absl::string_view value);

  // The writer makes FEN, SetUp, Variant and Result agree with the fields.
  std::vector<PgnTag> tags;
  Position start = Position::Start();
  Variant variant = Variant::kStandard;
  std::optional<Result> result;  // Nothing for an unfinished game.
  PgnLine main_line;
};

// Plays a move of a record, which may be a null move.
void PlayOrPass(Position& position, Move move);

// What the value of a Variant tag means, if it is chess or Chess960.
std::optional<Variant> ParseVariantName(absl::string_view name);

// "1-0", "0-1", "1/2-1/2" or "*".
absl::string_view ResultText(std::optional<Result> result);

}  // namespace basil
