// Unpacks .gz, .zst, .zip, .bz2 and .xz, and checks whatever checksum they
// have.

#pragma once

#include "engine/io/byte_stream.h"

namespace basil {

// Bytes that are not compressed pass straight through.
ByteStream::Source Decompressed(ByteStream packed);

}  // namespace basil
