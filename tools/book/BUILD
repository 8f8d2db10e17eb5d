load("//tools/build:cc.bzl", "basil_test")

cc_library(
    name = "commands",
    srcs = [
        "build.cc",
        "list.cc",
        "tally.cc",
    ],
    hdrs = [
        "build.h",
        "list.h",
        "tally.h",
    ],
    deps = [
        "//datagen/format",
        "//engine/base",
        "//engine/book",
        "//engine/io",
        "//engine/io:program",
        "//engine/notation",
        "//engine/pgn",
        "@system//:absl",
    ],
)

cc_binary(
    name = "book",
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
    name = "book_test",
    deps = [
        ":commands",
        "//datagen/format:testing",
        "//engine/io:testing",
        "//engine/notation:testing",
    ],
)
