load("//tools/build:cc.bzl", "basil_library", "basil_test")

basil_library(
    name = "foreign",
    visibility = ["//:programs"],
    deps = [
        "//datagen/format",
        "//engine/board",
        "//engine/io:input",
        "//engine/notation",
        "//engine/pgn:parser",
        "//eval/endgame",
    ],
)

basil_test(
    name = "foreign_test",
    deps = [
        ":foreign",
    ],
)
