cc_binary(
    name = "match",
    srcs = ["main.cc"],
    visibility = ["//tools:__subpackages__"],
    deps = [
        ":runner",
        "//engine/base",
        "//engine/io",
        "//engine/io:program",
        "//engine/pgn",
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
        "//engine/notation",
        "//engine/pgn",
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
