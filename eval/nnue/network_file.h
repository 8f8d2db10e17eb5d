// Networks to and from the bytes of network.proto.

#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "eval/nnue/network.h"

namespace basil {

inline constexpr size_t kMaxNetworkBytes = size_t{256} << 20;

std::string SerializeNetwork(const Network& network);
absl::StatusOr<Network> ParseNetwork(absl::string_view bytes);
absl::StatusOr<Network> ReadNetwork(const std::string& path);

// Judged by its first bytes alone.
bool IsNetworkFile(const std::string& path);

// Eight hexadecimal digits, from the weights.
std::string Fingerprint(const Network& network);

}  // namespace basil
