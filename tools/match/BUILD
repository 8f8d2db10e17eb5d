load("//tools/build:cc.bzl", "basil_moved", "basil_test")

cc_binary(
    name = "match",
    srcs = [
        "main.cc",
        "plan_flags.cc",
        "plan_flags.h",
    ],
    visibility = ["//tools:__subpackages__"],
    deps = [
        ":runner",
        "//engine/base",
        "//engine/io",
        "//engine/io:force_flag",
        "//engine/io:program",
        "//engine/openings:flags",
        "//engine/pgn:flags",
        "//engine/tablebase:syzygy",
        "@system//:absl",
    ],
)

cc_library(
    name = "runner",
    srcs = [
        "crosstable.cc",
        "logs.cc",
        "match_folder.cc",
        "match_page.cc",
        "summary.cc",
    ],
    hdrs = [
        "crosstable.h",
        "logs.h",
        "match_folder.h",
        "match_page.h",
        "summary.h",
    ],
    visibility = ["//tools:__subpackages__"],
    deps = [
        ":moved_headers",
        "//engine/base",
        "//engine/io",
        "//engine/io:journal",
        "//engine/pgn",
        "//tools/html",
        "//tools/referee",
        "//tools/statistics",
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

basil_moved(
    name = "moved_headers",
    actual = "//tools/referee",
    forward_only = True,
    headers = {name: "tools/referee/" + name for name in ("match.h", "openings.h", "referee.h")},
)
