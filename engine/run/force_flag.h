// --force, for each program that writes files.

#pragma once

#include "absl/flags/declare.h"
#include "absl/flags/flag.h"

ABSL_DECLARE_FLAG(bool, force);
