// Prints the legal moves of a position: list_moves FEN

#include <iostream>

#include "engine/board/movegen.h"
#include "engine/notation/fen.h"
#include "engine/notation/move_text.h"

int main(int argc, char** argv) {
  const absl::StatusOr<basil::Position> position =
      basil::ParseFen(argc == 2 ? argv[1] : "");
  if (!position.ok()) {
    std::cerr << "usage: list_moves FEN\n"
              << position.status().message() << "\n";
    return 1;
  }
  for (const basil::Move move : basil::LegalMoves(*position)) {
    std::cout << basil::ToSan(*position, move) << "\n";
  }
}
