load("//tools/build:cc.bzl", "basil_test")

package(default_visibility = ["//:everything"])

cc_library(
    name = "io",
    srcs = [
        "byte_stream.cc",
        "file.cc",
        "file_kind.cc",
        "line_reader.cc",
        "overwrite.cc",
    ],
    hdrs = [
        "byte_stream.h",
        "checksum.h",
        "file.h",
        "file_kind.h",
        "line_reader.h",
        "overwrite.h",
    ],
    deps = [
        "//engine/base",
        "@system//:absl",
        "@system//:zlib",
    ],
)

# Apart from the rest, so that the engine does not link libarchive.
cc_library(
    name = "input",
    srcs = ["input.cc"],
    hdrs = ["input.h"],
    deps = [
        ":io",
        "@system//:libarchive",
    ],
)

cc_library(
    name = "encoding_flag",
    srcs = ["encoding_flag.cc"],
    hdrs = ["encoding_flag.h"],
    deps = ["@system//:absl"],
)

cc_library(
    name = "force_flag",
    srcs = ["force_flag.cc"],
    hdrs = ["force_flag.h"],
    deps = ["@system//:absl"],
)

cc_library(
    name = "program",
    srcs = [
        "program.cc",
        "progress.cc",
    ],
    hdrs = [
        "flags.h",
        "program.h",
        "progress.h",
    ],
    deps = [
        ":io",
        "@system//:absl",
    ],
)

cc_library(
    name = "testing",
    testonly = True,
    hdrs = ["testing.h"],
    deps = [":io"],
)

basil_test(
    name = "io_test",
    deps = [
        ":io",
        ":testing",
    ],
)

basil_test(
    name = "input_test",
    data = ["//testdata:packed_files"],
    deps = [
        ":input",
        ":testing",
    ],
)

basil_test(
    name = "overwrite_test",
    deps = [
        ":io",
        ":testing",
    ],
)
