// --encoding, for each program that reads text.

#pragma once

#include <string>

#include "absl/flags/declare.h"
#include "absl/flags/flag.h"

ABSL_DECLARE_FLAG(std::string, encoding);
