// Functions that any language can call from a shared library. Each returns a
// count, or -1 for bad input.

#include "datagen/format/reader.h"
#include "engine/engine.h"
#include "engine/pgn/reader.h"

extern "C" int basil_nodes_to_depth(const char* fen, int depth) {
  const absl::StatusOr<basil::Position> position = basil::ParseFen(fen);
  if (!position.ok()) return -1;
  basil::Engine engine;
  engine.SetPosition(basil::Game(*position));
  return static_cast<int>(engine.Go({.depth = depth}).nodes);
}

extern "C" int basil_count_pgn_games(const char* path) {
  absl::StatusOr<basil::PgnReader> reader = basil::PgnReader::Open(path);
  if (!reader.ok()) return -1;
  int games = 0;
  while (const auto game = reader->Next()) games += game->ok();
  return reader->status().ok() ? games : -1;
}

extern "C" int basil_count_stored_games(const char* path) {
  int games = 0;
  const auto count = [&](const basil::StoredGame&, const basil::RecordPlace&) {
    ++games;
    return absl::OkStatus();
  };
  return basil::ReadGames({path}, {.on_game = count}).ok() ? games : -1;
}
