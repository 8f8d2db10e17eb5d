// Stand-ins for tables, which are too large to keep in the repository.

#pragma once

#include <functional>
#include <string>

#include "engine/board/movegen.h"
#include "engine/io/testing.h"
#include "engine/tablebase/tablebase.h"

namespace basil {

// Says that `winner` wins every position of up to `pieces` pieces.
struct FakeTablebase : Tablebase {
  int max_pieces() const override { return pieces; }

  std::optional<Wdl> ProbeWdl(const Position& position) const override {
    if (Count(position.occupied()) > pieces) return std::nullopt;
    if (!winner) return Wdl::kDraw;
    return position.turn() == winner ? Wdl::kWin : Wdl::kLoss;
  }

  std::vector<MoveDistance> ProbeDtz(const Position& position) const override {
    if (!dtz || Count(position.occupied()) > pieces) return {};
    std::vector<MoveDistance> distances;
    for (const Move move : LegalMoves(position)) {
      distances.push_back({move, dtz(move)});
    }
    return distances;
  }

  int pieces = 4;
  std::optional<Color> winner = kWhite;
  std::function<int(Move)> dtz;  // Unset, there are no DTZ tables.
};

// Pads a header into a Syzygy file, with a made-up checksum.
inline std::string TableBytes(std::string header) {
  header.resize((header.size() + 63) / 64 * 64);
  return header + std::string(16, '#');
}

// How KRvK.rtbw starts: the magic number, flags, and the order and pieces.
inline std::string RookTableStart() {
  return {"\x71\xe8\x23\x5d\x31\x00\xee\x66\x44\x00", 10};
}

// A real KRvK.rtbw of one value a side: the rook wins unless it is captured.
inline std::string RookTable() {
  return TableBytes(RookTableStart() + std::string("\x80\x04\x80\x00", 4));
}

// Its header is sound, but its index points far outside the file.
inline std::string RookTableWithBadIndex() {
  const std::string code("\0\6\20\0\1\0\0\0\1\1\0\0\1\0\4\xf0\xff\0", 18);
  return TableBytes(RookTableStart() + code + code + std::string(200, '\x7f'));
}

// A new folder that holds `bytes` as KRvK.rtbw.
inline std::string RookTableFolder(const std::string& name,
                                   const std::string& bytes = RookTable()) {
  std::string folder = ScratchPath(name);
  BASIL_CHECK(CreateFolder(folder).ok());
  BASIL_CHECK(WriteFile(folder + "/KRvK.rtbw", bytes).ok());
  return folder;
}

}  // namespace basil
