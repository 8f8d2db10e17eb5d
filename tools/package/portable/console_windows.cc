// Basil writes UTF-8, which a console would otherwise show in its own code
// page.

#include <windows.h>

namespace {

// The console keeps its code page after the program has ended.
const struct Utf8Console {
  Utf8Console() { SetConsoleOutputCP(CP_UTF8); }
  ~Utf8Console() { SetConsoleOutputCP(former_page); }

  UINT former_page = GetConsoleOutputCP();
} kConsole;

}  // namespace
