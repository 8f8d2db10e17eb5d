// Streams the games of files and folders. A game is passed on only if its
// checksum holds and all of its moves are legal.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "datagen/format/fault.h"
#include "datagen/format/games.pb.h"
#include "datagen/format/stored_game.h"
#include "engine/io/byte_stream.h"
#include "engine/io/file_list.h"

namespace basil {

// Where a record lies in its file.
struct RecordPlace {
  const std::string& path;
  uint64_t offset;
  uint64_t size;
};

// An error from any of these stops the reading and is returned as it is.
struct GameVisitor {
  std::function<absl::Status(const data::Header&)> on_header = nullptr;
  std::function<absl::Status(const StoredGame&, const RecordPlace&)> on_game =
      nullptr;
  FaultHandler on_fault = StopAtDamage;
};

// A newer format version is an error, not a fault that can be skipped.
absl::Status ReadGames(const std::vector<std::string>& paths,
                       const GameVisitor& visitor);
absl::Status ReadGameStream(ByteStream bytes, const GameVisitor& visitor);

// For a program that takes text too: whether an input is meant as games.
bool HoldsGames(ByteStream& bytes);

}  // namespace basil
