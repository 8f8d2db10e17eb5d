#include <array>
#include <memory>

#include "engine/arena/uci_client/uci_engine.h"
#include "engine/base/status_macros.h"
#include "engine/notation/move_text.h"
#include "tools/review/post_mortem/second_look.h"

namespace basil {

absl::StatusOr<SecondLook> SecondLookBy(const std::string& engine,
                                        std::ostream& log) {
  constexpr Seconds kPatience{600};
  ASSIGN_OR_RETURN(const auto specs,
                   ParseEngineSpecs({engine}, {}, {.movetime = 1000}));
  // For standard chess, and for Chess960 once a game needs it.
  const auto copies =
      std::make_shared<std::array<std::unique_ptr<UciEngine>, 2>>();
  ASSIGN_OR_RETURN(copies->front(),
                   TryEngine(specs[0], Variant::kStandard, Seconds(60), log));
  return [=, spec = specs[0]](const Game& game) -> absl::StatusOr<Move> {
    std::unique_ptr<UciEngine>& copy = (*copies)[game.start().NeedsChess960()];
    if (!copy) {
      ASSIGN_OR_RETURN(copy,
                       UciEngine::Start(spec, Variant::kChess960, kPatience));
    }
    RETURN_IF_ERROR(copy->NewGame());
    RETURN_IF_ERROR(copy->Search(game, spec.limits, kPatience));
    return ParseUciMove(game.position(), copy->report().best_move);
  };
}

}  // namespace basil
