load("//tools/build:cc.bzl", "basil_library", "basil_test")

package(default_visibility = [
    "//:everything",
    "//:outsiders",
])

basil_library(
    name = "parser",
    exclude = [
        "flags.*",
        "open.*",
    ],
    deps = [
        "//engine/board",
        "//engine/game",
        "//engine/io",
        "//engine/notation",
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

basil_library(
    name = "flags",
    include = ["flags"],
    deps = [
        ":pgn",
        "//engine/run:encoding_flag",
    ],
)

basil_test(
    name = "pgn_test",
    deps = [
        ":pgn",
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
