load("//tools/build:cc.bzl", "basil_test")

package(default_visibility = [
    "//:everything",
    "//:outsiders",
])

cc_library(
    name = "parser",
    srcs = [
        "glyphs.cc",
        "glyphs.h",
        "lexer.cc",
        "parser.cc",
        "reader.cc",
        "record.cc",
        "score_comment.cc",
        "writer.cc",
    ],
    hdrs = [
        "lexer.h",
        "parser.h",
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

cc_library(
    name = "pgn",
    srcs = ["open.cc"],
    deps = [
        ":parser",
        "//engine/io:input",
    ],
)

cc_library(
    name = "flags",
    srcs = ["flags.cc"],
    hdrs = ["flags.h"],
    deps = [
        ":pgn",
        "//engine/io:encoding_flag",
    ],
)

basil_test(
    name = "pgn_test",
    deps = [
        ":pgn",
        "//engine/notation:testing",
    ],
)

basil_test(
    name = "typed_test",
    data = ["//testdata:typed_games"],
    deps = [":pgn"],
)

basil_test(
    name = "stray_test",
    data = ["//testdata:cases"],
    deps = [":pgn"],
)
