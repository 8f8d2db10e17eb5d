// Perfect knowledge of positions with few pieces. syzygy.h reads it from files.

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "absl/status/status.h"
#include "engine/game/game.h"

namespace basil {

inline constexpr int kMaxTablebasePieces = 7;

// For the mover. A win that the fifty-move rule spoils is a draw.
enum class Wdl : int8_t { kLoss = -1, kDraw, kWin };

struct MoveDistance {
  Move move;
  // Distance to zeroing: the plies, this one included, until best play mates,
  // captures or moves a pawn. Negative if the move loses, zero if it draws,
  // and beyond 100 if the fifty-move rule will spoil the result.
  int dtz;
};

// Any thread may probe. A probe gives nothing if no table holds the position.
class Tablebase {
 public:
  virtual ~Tablebase() = default;

  // Of the largest table, kings included.
  virtual int max_pieces() const = 0;
  // Tells one set of tables from another.
  virtual uint32_t checksum() const { return 0; }

  // As if the fifty-move count were zero.
  virtual std::optional<Wdl> ProbeWdl(const Position& position) const = 0;
  // Every legal move. Too slow for use inside a search.
  virtual std::vector<MoveDistance> ProbeDtz(
      const Position& position) const = 0;

  // An error once a probe has met damage. All later probes give nothing.
  virtual absl::Status status() const { return absl::OkStatus(); }

  // How perfect play ends a game from here, if that is certain.
  std::optional<Result> Adjudicate(const Position& position) const;
};

}  // namespace basil
