// Prints the FEN at the end of each game in a PGN file: final_positions FILE

#include <iostream>

#include "engine/pgn/reader.h"

int main(int argc, char** argv) {
  absl::StatusOr<basil::PgnReader> reader =
      basil::PgnReader::Open(argc == 2 ? argv[1] : "");
  if (!reader.ok()) {
    std::cerr << "usage: final_positions FILE\n"
              << reader.status().message() << "\n";
    return 1;
  }
  while (const auto game = reader->Next()) {
    if (!game->ok()) {
      std::cerr << game->status().message() << "\n";
      continue;
    }
    basil::Position position = (*game)->start;
    for (const basil::PgnMove& entry : (*game)->main_line.moves)
      basil::PlayOrPass(position, entry.move);
    std::cout << basil::ToFen(position) << "\n";
  }
  if (reader->status().ok()) return 0;
  std::cerr << reader->status().message() << "\n";
  return 1;
}
