package(default_visibility = ["//:everything"])

cc_library(
    name = "pgn",
    srcs = [
        "record.cc",
        "score_comment.cc",
        "writer.cc",
    ],
    hdrs = [
        "record.h",
        "score_comment.h",
        "writer.h",
    ],
    deps = [
        "//engine/base",
        "//engine/board",
        "//engine/game",
        "//engine/io",
        "//engine/notation",
        "@system//:absl",
    ],
)
