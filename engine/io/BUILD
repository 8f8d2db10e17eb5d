load("//tools/build:cc.bzl", "basil_test")

package(default_visibility = ["//:everything"])

cc_library(
    name = "io",
    srcs = [
        "file.cc",
        "line_reader.cc",
    ],
    hdrs = [
        "checksum.h",
        "file.h",
        "line_reader.h",
    ],
    deps = [
        "//engine/base",
        "@system//:absl",
        "@system//:zlib",
    ],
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
