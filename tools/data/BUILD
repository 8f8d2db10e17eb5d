load("//tools/build:cc.bzl", "basil_moved", "basil_test")

cc_library(
    name = "scan",
    srcs = ["scan.cc"],
    hdrs = ["scan.h"],
    visibility = ["//tools:__subpackages__"],
    deps = [
        "//datagen/foreign",
        "//datagen/format",
        "//engine/base",
        "//engine/io:program",
        "@system//:absl",
    ],
)

cc_library(
    name = "commands",
    srcs = [
        "encodings.cc",
        "export.cc",
        "pgn.cc",
        "stats.cc",
        "verify.cc",
    ],
    hdrs = [
        "duplicates.h",
        "encodings.h",
        "export.h",
        "pgn.h",
        "stats.h",
        "verify.h",
    ],
    deps = [
        ":scan",
        "//datagen/foreign",
        "//datagen/format",
        "//datagen/format:positions_proto",
        "//engine:version",
        "//engine/base",
        "//engine/io",
        "//engine/io:program",
        "//engine/io:shuffler",
        "//engine/notation",
        "//engine/pgn",
        "@system//:absl",
    ],
)

cc_binary(
    name = "data",
    srcs = ["main.cc"],
    visibility = ["//:programs"],
    deps = [
        ":commands",
        "//engine/io:force_flag",
        "//engine/io:program",
        "//engine/pgn:flags",
        "@system//:absl",
    ],
)

basil_test(
    name = "data_test",
    deps = [
        ":commands",
        "//datagen/format:positions_proto",
        "//datagen/format:testing",
        "//engine/io:testing",
        "//engine/notation:testing",
    ],
)

basil_moved(
    name = "shuffler",
    actual = "//engine/io:shuffler",
    headers = {"shuffler.h": "engine/io/shuffler.h"},
)
