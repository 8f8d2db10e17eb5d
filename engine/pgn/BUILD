load("//tools/build:cc.bzl", "basil_test")

package(default_visibility = ["//:everything"])

cc_library(
    name = "pgn",
    srcs = [
        "lexer.cc",
        "reader.cc",
        "record.cc",
        "score_comment.cc",
        "writer.cc",
    ],
    hdrs = [
        "lexer.h",
        "reader.h",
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

basil_test(
    name = "pgn_test",
    deps = [
        ":pgn",
        "//engine/notation:testing",
    ],
)
