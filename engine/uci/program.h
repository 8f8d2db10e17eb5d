// The engine as a program.

#pragma once

#include <span>

#include "engine/uci/dispatcher.h"

namespace basil {

// Runs the commands of a command line, and returns the exit status.
int RunCommands(Dispatcher& dispatcher, std::span<char*> arguments);

// All of `main`. With no arguments, it reads commands from standard input.
int RunUciProgram(int argc, char** argv);

}  // namespace basil
