// One reader for each of the other trainers' formats.

#pragma once

#include <algorithm>
#include <cstdint>

#include "absl/status/status.h"
#include "datagen/foreign/labelled_line.h"
#include "datagen/format/reader.h"
#include "engine/io/byte_stream.h"
#include "engine/io/line_reader.h"

namespace basil {

absl::Status ReadBullet(ByteStream& bytes, const GameVisitor& visitor);
absl::Status ReadViri(ByteStream& bytes, const GameVisitor& visitor);
absl::Status ReadBinpack(ByteStream& bytes, const GameVisitor& visitor);
absl::Status ReadLabelledLines(LineReader& lines, MoverViews views,
                               const GameVisitor& visitor);
absl::Status ReadPlain(LineReader& lines, const GameVisitor& visitor);

inline int16_t WithinStoredRange(int score) {
  return static_cast<int16_t>(
      std::clamp(score, -kStoredMateScore, kStoredMateScore));
}

// Keeps the memory and the number of `game`.
inline void SetOnlyPly(const StoredPly& ply, int white_half_points,
                       StoredGame& game) {
  game.start = ply.position;
  game.plies.assign(1, ply);
  game.result = static_cast<Result>(white_half_points);
}

}  // namespace basil
