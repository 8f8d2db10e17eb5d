// The version that Basil gives to GUIs and writes into its data.

#pragma once

namespace basil {

inline constexpr const char* kVersion = "1.0";

}  // namespace basil
