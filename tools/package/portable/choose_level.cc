// Runs the fastest build of the engine that this x86-64 processor can.

#include <array>
#include <cstddef>

#include "tools/package/processor.h"

// clang-format off
namespace basil_sse2 { int RunLevel(int argc, char** argv); }
namespace basil_sse4 { int RunLevel(int argc, char** argv); }
namespace basil_avx2 { int RunLevel(int argc, char** argv); }
namespace basil_pext { int RunLevel(int argc, char** argv); }
namespace basil_avx512 { int RunLevel(int argc, char** argv); }
// clang-format on

int main(int argc, char** argv) {
  constexpr std::array kLevels = {basil_sse2::RunLevel, basil_sse4::RunLevel,
                                  basil_avx2::RunLevel, basil_pext::RunLevel,
                                  basil_avx512::RunLevel};
  const auto level = basil::Processor::OfThisMachine().FastestLevel();
  return kLevels[static_cast<size_t>(level)](argc, argv);
}
