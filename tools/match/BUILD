load("//tools/build:cc.bzl", "basil_library", "basil_test")

cc_binary(
    name = "match",
    srcs = [
        "change.cc",
        "change.h",
        "main.cc",
        "plan_flags.cc",
        "plan_flags.h",
    ],
    visibility = ["//tools:__subpackages__"],
    deps = [
        ":runner",
        "//engine/base",
        "//engine/io",
        "//engine/openings:flags",
        "//engine/pgn:flags",
        "//engine/run",
        "//engine/run:force_flag",
        "//engine/tablebase:syzygy",
        "@system//:absl",
    ],
)

basil_library(
    name = "runner",
    exclude = [
        "change.*",
        "plan_flags.*",
    ],
    visibility = ["//tools:__subpackages__"],
    deps = [
        "//datagen/self_play",
        "//engine/arena:match",
        "//engine/arena/statistics",
        "//engine/io",
        "//engine/pgn",
        "//engine/run:journal",
        "//eval/models",
        "//tools/lib/html",
    ],
)

basil_test(
    name = "match_test",
    deps = [
        ":runner",
        "//engine/arena/statistics",
        "//engine/arena/uci_client:testing",
        "//engine/tablebase:testing",
    ],
)

sh_test(
    name = "signals_test",
    size = "small",
    srcs = ["signals_test.sh"],
    data = [
        ":match",
        "//engine/arena/uci_client:fake_engine.sh",
    ],
)
