#include <memory>
#include <utility>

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
  ASSIGN_OR_RETURN(auto tried,
                   TryEngine(specs[0], Variant::kStandard, Seconds(60), log));
  const auto judge =
      std::make_shared<AnyVariantEngine>(specs[0], kPatience, std::move(tried));
  return [judge](const Game& game) -> absl::StatusOr<Move> {
    RETURN_IF_ERROR(judge->NewGame(game.start()));
    ASSIGN_OR_RETURN(const SearchReport report, judge->Search(game));
    return ParseUciMove(game.position(), report.best_move);
  };
}

}  // namespace basil
