cc_library(
    name = "referee",
    srcs = [
        "match.cc",
        "openings.cc",
        "referee.cc",
    ],
    hdrs = [
        "match.h",
        "openings.h",
        "referee.h",
    ],
    visibility = ["//:programs"],
    deps = [
        "//engine/base",
        "//engine/board",
        "//engine/game",
        "//engine/io",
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
