// Stands in bin/ under a program's name, and runs the fastest build of it that
// this processor can: PREFIX/libexec/basil/x86-64-vN/NAME.

#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <string>

namespace {

int FastestLevel() {
  // Zen 1 and 2 have the PEXT that v3 uses for sliding attacks, but it crawls.
  if (!__builtin_cpu_supports("x86-64-v3") || __builtin_cpu_is("amdfam17h")) {
    return 2;
  }
  return __builtin_cpu_supports("x86-64-v4") ? 4 : 3;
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
