#include "engine/run/encoding_flag.h"

ABSL_FLAG(std::string, encoding, "",
          "The encoding of the text files read, if it is not UTF-8: such as "
          "UTF-16, windows-1252 or windows-1251.");
