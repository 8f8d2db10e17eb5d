// The Polyglot book format: entries of 16 big-endian bytes, in order of key.

#pragma once

#include <cstdint>
#include <string>

#include "absl/strings/string_view.h"
#include "engine/game/game.h"

namespace basil {

// Of the game's present position. The format counts an en passant capture even
// where it is illegal, which only the last move can tell.
uint64_t PolyglotKey(const Game& game);

// Castling is the king taking its rook.
uint16_t PolyglotMove(Move move);

struct PolyglotEntry {
  static constexpr size_t kBytes = 16;

  // Reads the first kBytes of `bytes`.
  static PolyglotEntry FromBytes(absl::string_view bytes);
  std::string ToBytes() const;

  uint64_t key;
  uint16_t move;
  uint16_t weight;
};

}  // namespace basil
