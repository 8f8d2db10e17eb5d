load("//tools/build:cc.bzl", "basil_library", "basil_program", "basil_test")

basil_library(
    name = "commands",
    deps = [
        "//datagen/format",
        "//engine/book",
        "//engine/io",
        "//engine/notation",
        "//engine/pgn",
        "//engine/run",
    ],
)

basil_program(
    name = "book",
    deps = [
        ":commands",
        "//engine/pgn:flags",
        "//engine/run",
        "//engine/run:force_flag",
    ],
)

basil_test(
    name = "book_test",
    deps = [
        ":commands",
        "//datagen/format:testing",
    ],
)
