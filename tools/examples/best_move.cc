// Searches a position, and prints the best move after each depth: best_move FEN

#include <iostream>

#include "engine/engine.h"
#include "engine/notation/move_text.h"

int main(int argc, char** argv) {
  const absl::StatusOr<basil::Position> position =
      basil::ParseFen(argc == 2 ? argv[1] : "");
  if (!position.ok()) {
    std::cerr << "usage: best_move FEN\n"
              << position.status().message() << "\n";
    return 1;
  }
  const auto show = [](const basil::SearchResult& result) {
    std::cout << "depth " << result.depth << ": "
              << basil::ToUci(result.best_move) << "\n";
  };
  basil::Engine engine;
  engine.SetPosition(basil::Game(*position));
  show(engine.Go({.depth = 8}, show));
}
