load("//tools/build:cc.bzl", "basil_moved", "basil_test")

cc_binary(
    name = "match",
    srcs = ["main.cc"],
    visibility = ["//tools:__subpackages__"],
    deps = [
        ":runner",
        "//engine/base",
        "//engine/io",
        "//engine/io:force_flag",
        "//engine/io:program",
        "//engine/openings:flags",
        "//engine/pgn",
        "//engine/tablebase:syzygy",
        "@system//:absl",
    ],
)

cc_library(
    name = "runner",
    srcs = [
        "match.cc",
        "match_folder.cc",
        "openings.cc",
        "referee.cc",
        "summary.cc",
    ],
    hdrs = [
        "match.h",
        "match_folder.h",
        "openings.h",
        "referee.h",
        "summary.h",
    ],
    visibility = ["//tools:__subpackages__"],
    deps = [
        "//engine/base",
        "//engine/board",
        "//engine/game",
        "//engine/io",
        "//engine/io:journal",
        "//engine/notation",
        "//engine/openings:opening_file",
        "//engine/pgn",
        "//engine/play",
        "//engine/tablebase",
        "//tools/statistics",
        "//tools/uci_client",
        "@system//:absl",
    ],
)

basil_test(
    name = "match_test",
    deps = [
        ":runner",
        "//engine/io:testing",
        "//engine/tablebase:testing",
        "//tools/statistics",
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

basil_moved(
    name = "statistics",
    actual = "//tools/statistics",
    headers = {"statistics.h": "tools/statistics/statistics.h"},
)
