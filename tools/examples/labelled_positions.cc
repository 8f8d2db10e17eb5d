// Prints the quiet positions of self-play games, each with White's score:
// labelled_positions PATH...

#include <iostream>

#include "datagen/format/positions.h"
#include "engine/notation/fen.h"

int main(int argc, char** argv) {
  const absl::Status status = basil::ReadTrainingGames(
      {argv + 1, argv + argc}, {}, [](const basil::TrainingGame& game) {
        for (const basil::TrainingPosition& kept : game.positions) {
          std::cout << basil::ToFen(kept.position) << " | " << kept.white_score
                    << "\n";
        }
        return absl::OkStatus();
      });
  if (status.ok() && argc > 1) return 0;
  std::cerr << "usage: labelled_positions PATH...\n"
            << status.message() << "\n";
  return 1;
}
