// The entry point of one level's build of the engine. The compiler renames the
// namespace, so that one program can hold several levels.

#include <memory>

#include "engine/board/attacks.h"
#include "engine/uci/program.h"

namespace basil {

int RunLevel(int argc, char** argv) {
#ifdef BASIL_ONE_OF_SEVERAL_LEVELS
  std::construct_at(&internal::kAttacks);
#endif
  return RunUciProgram(argc, argv);
}

}  // namespace basil
