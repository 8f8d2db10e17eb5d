#include <dlfcn.h>

#include <cstdio>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/io/file.h"
#include "engine/tablebase/fathom.h"

namespace basil {

absl::StatusOr<Fathom> LoadFathom() {
  void* const library = dlopen("libfathom.so.1", RTLD_NOW);
  const auto find = [&]<typename Function>(const char* name, Function& found) {
    found = reinterpret_cast<Function>(dlsym(library, name));
    return found != nullptr;
  };
  decltype(&tb_init) init = nullptr;
  Fathom fathom = {};
  if (!library || !find("tb_init", init) ||
      !find("tb_probe_wdl_impl", fathom.probe_wdl) ||
      !find("tb_probe_root_impl", fathom.probe_root)) {
    return absl::FailedPreconditionError(absl::StrCat(
        "tablebases need the Fathom library, Debian's libfathom1: ",
        dlerror()));
  }
  // Debian's build reports each table that it releases as an error.
  fathom.init = [init](const char* folders) {
    const File sink(std::fopen("/dev/null", "we"));
    std::FILE* const real = std::exchange(stderr, sink ? sink.get() : stderr);
    const bool started = init(folders);
    stderr = real;
    return started;
  };
  return fathom;
}

}  // namespace basil
