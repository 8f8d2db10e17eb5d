// Stands in bin/ under a program's name, and runs the fastest build of it that
// this processor can: PREFIX/libexec/basil/x86-64-vN/NAME.

#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <string>

#include "tools/package/processor.h"

namespace {

int FastestLevel() {
  using enum basil::ProcessorLevel;
  const auto level = basil::Processor::OfThisMachine().FastestLevel();
  // The build for v3 uses PEXT.
  return level == kAvx512 ? 4 : level == kPext ? 3 : 2;
}

}  // namespace

int main(int /*argc*/, char** argv) {
  const std::filesystem::path self =
      std::filesystem::read_symlink("/proc/self/exe");
  std::filesystem::path program;
  // Tools whose speed does not matter come in v2 alone.
  for (int level = FastestLevel(); level >= 2; --level) {
    program = self.parent_path().parent_path() / "libexec/basil" /
              ("x86-64-v" + std::to_string(level)) / self.filename();
    execv(program.c_str(), argv);
  }
  std::perror(program.c_str());
  return 1;
}
