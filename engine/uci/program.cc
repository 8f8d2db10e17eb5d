#include "engine/uci/program.h"

#include <algorithm>
#include <array>
#include <iostream>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/io/file.h"

namespace basil {
namespace {

// An argument that starts with a command's name starts a new command, so both
// `basil go perft 5` and `basil "position startpos" d` work.
std::vector<std::string> Commands(std::span<char*> arguments) {
  constexpr auto kNames = std::to_array<absl::string_view>(
      {"bench", "counts", "d", "eval", "genfens", "go", "help", "isready",
       "position", "quit", "setoption", "uci", "ucinewgame"});
  std::vector<std::string> commands;
  for (const absl::string_view argument : arguments) {
    if (argument == "--help" || argument == "-h") return {"help"};
    if (argument == "--version") return {"version"};
    const absl::string_view word = argument.substr(0, argument.find(' '));
    if (commands.empty() || std::ranges::count(kNames, word) > 0) {
      commands.emplace_back();
    }
    absl::StrAppend(&commands.back(), argument, " ");
  }
  return commands;
}

}  // namespace

int RunCommands(Dispatcher& dispatcher, std::span<char*> arguments) {
  for (const std::string& command : Commands(arguments)) {
    if (command.starts_with("quit")) break;
    dispatcher.Accept(command);
  }
  return dispatcher.Finish() ? 0 : 1;
}

int RunUciProgram(int argc, char** argv) {
  EnterUserDirectory();
  // Reading must not flush the output behind the search thread's back.
  std::cin.tie(nullptr);
  Dispatcher dispatcher(std::cout);
  int status = 0;
  if (argc > 1) {
    status = RunCommands(dispatcher, {argv + 1, argv + argc});
  } else {
    dispatcher.AcceptAll(std::cin);
  }
  const absl::Status written = FlushStandardOutput();
  if (written.ok()) return status;
  std::cerr << "basil: " << written.message() << "\n";
  return 1;
}

}  // namespace basil
