// Opens the files that users give to the tools: plain, or compressed as .gz,
// .zst, .zip, .bz2 or .xz; from a path, a pipe, or `-` for standard input.
//
// The members of a zip archive are read one after another, except hidden files,
// READMEs and licences.

#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "engine/io/byte_stream.h"
#include "engine/io/line_reader.h"

namespace basil {

absl::StatusOr<ByteStream> OpenInput(const std::string& path);

// Turns text in `encoding`, as iconv names it, into UTF-8. With no encoding the
// bytes stay as they are.
absl::StatusOr<LineReader> ReadAsText(ByteStream bytes,
                                      const std::string& encoding);
absl::StatusOr<LineReader> OpenText(const std::string& path,
                                    const std::string& encoding);

// False for a pipe, a device and standard input.
bool CanBeReadTwice(const std::string& path);

}  // namespace basil
