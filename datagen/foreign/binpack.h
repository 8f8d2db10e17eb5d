// Stockfish's .binpack: blocks of chains, where a chain is a stretch of one
// game and each later move is a choice among the pseudo-legal ones, in a few
// bits. docs/data-format.md has the layout. Scores and results are the mover's,
// and scores are in Stockfish's units.

#pragma once

#include <cstdint>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "datagen/format/stored_game.h"

namespace basil {

inline constexpr absl::string_view kBinpackMagic = "BINP";
inline constexpr size_t kMaxBinpackBlockBytes = size_t{100} << 20;

// `chains` are whole.
std::string BinpackBlock(absl::string_view chains);

// Removes one chain from the start of `bytes`. Out of range if they end first.
absl::Status TakeBinpackChain(absl::string_view& bytes, StoredGame& game);

// Its positions have only standard castling rights.
class BinpackChain {
 public:
  // Each position follows from the last one's move.
  void Add(const Position& position, Move move, int score, int result);
  // Empty without positions. A new chain then begins.
  std::string Finish();

 private:
  void Begin(const Position& position, Move move, int score, int result);
  void AddBits(unsigned value, int count);

  std::string bytes_;
  int spare_bits_ = 0;  // In the last byte.
  int later_positions_ = 0;
  int last_score_ = 0;
};

}  // namespace basil
