load("//tools/build:cc.bzl", "basil_test")

cc_binary(
    name = "match",
    srcs = ["main.cc"],
    visibility = ["//tools:__subpackages__"],
    deps = [
        ":runner",
        "//engine/base",
        "//engine/io",
        "//engine/io:encoding_flag",
        "//engine/io:force_flag",
        "//engine/io:program",
        "//engine/pgn",
        "//engine/tablebase:syzygy",
        "@system//:absl",
    ],
)

cc_library(
    name = "runner",
    srcs = [
        "match.cc",
        "openings.cc",
        "referee.cc",
        "summary.cc",
    ],
    hdrs = [
        "match.h",
        "openings.h",
        "referee.h",
        "summary.h",
    ],
    visibility = ["//tools:__subpackages__"],
    deps = [
        ":statistics",
        "//engine/base",
        "//engine/board",
        "//engine/game",
        "//engine/io",
        "//engine/io:input",
        "//engine/notation",
        "//engine/pgn",
        "//engine/tablebase",
        "//tools/uci_client",
        "@system//:absl",
    ],
)

cc_library(
    name = "statistics",
    srcs = ["statistics.cc"],
    hdrs = ["statistics.h"],
    visibility = ["//tools:__subpackages__"],
)

basil_test(
    name = "match_test",
    srcs = [
        "match_test.cc",
        "statistics_test.cc",
    ],
    deps = [
        ":runner",
        ":statistics",
        "//engine/io:testing",
        "//engine/tablebase:testing",
        "//tools/uci_client:testing",
    ],
)

sh_test(
    name = "signals_test",
    size = "small",
    srcs = ["signals_test.sh"],
    data = [
        ":match",
        "//tools/uci_client:fake_engine.sh",
    ],
)
