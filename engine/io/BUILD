load("//tools/build:cc.bzl", "basil_test")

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
        "settings.cc",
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
        "settings.h",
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
        "flags.cc",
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
        ":run_folder",
        "//engine:version",
        "@system//:absl",
    ],
)

cc_library(
    name = "sealed_message",
    srcs = ["sealed_message.cc"],
    hdrs = ["sealed_message.h"],
    deps = [
        ":io",
        "@system//:protobuf",
    ],
)

cc_library(
    name = "run_folder",
    srcs = ["run_folder.cc"],
    hdrs = ["run_folder.h"],
    deps = [
        ":io",
        ":sealed_message",
    ],
)

cc_library(
    name = "journal",
    srcs = ["journal.cc"],
    hdrs = ["journal.h"],
    deps = [
        ":run_folder",
        "@system//:json",
    ],
)

cc_library(
    name = "shuffler",
    srcs = ["shuffler.cc"],
    hdrs = ["shuffler.h"],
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

basil_test(
    name = "journal_test",
    data = ["//testdata:journal-v1.txt"],
    deps = [
        ":journal",
        ":testing",
    ],
)

basil_test(
    name = "no_locks_test",
    deps = [
        ":run_folder",
        ":testing",
    ],
)
