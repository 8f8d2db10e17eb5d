#include "engine/run/force_flag.h"

ABSL_FLAG(bool, force, false,
          "Replace files even if they are inputs, or were not written by this "
          "command.");
