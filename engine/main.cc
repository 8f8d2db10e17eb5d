#include "engine/uci/program.h"

int main(int argc, char** argv) { return basil::RunUciProgram(argc, argv); }
