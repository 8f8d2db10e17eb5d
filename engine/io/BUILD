load("//tools/build:cc.bzl", "basil_library", "basil_test")

package(default_visibility = ["//:everything"])

cc_library(
    name = "io",
    srcs = [
        "appender.cc",
        "byte_stream.cc",
        "file.cc",
        "file_kind.cc",
        "interrupt.cc",
        "line_reader.cc",
        "overwrite.cc",
    ] + select({
        "@platforms//os:windows": ["system_windows.cc"],
        "//conditions:default": ["system_posix.cc"],
    }),
    hdrs = [
        "appender.h",
        "byte_stream.h",
        "checksum.h",
        "file.h",
        "file_kind.h",
        "interrupt.h",
        "line_reader.h",
        "overwrite.h",
        "system.h",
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
    srcs = [
        "decompress.cc",
        "decompress.h",
        "file_list.cc",
        "input.cc",
        "transcoder.h",
    ] + select({
        "@platforms//os:windows": ["transcoder_windows.cc"],
        "//conditions:default": ["transcoder_posix.cc"],
    }),
    hdrs = [
        "file_list.h",
        "input.h",
    ],
    deps = [
        ":io",
        "@system//:libarchive",
        "@system//:zstd",
    ],
)

basil_library(
    name = "sealed_message",
    include = ["sealed_message"],
    deps = [
        ":io",
        "@system//:protobuf",
    ],
)

basil_library(
    name = "shuffler",
    include = ["shuffler"],
    deps = [":io"],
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
