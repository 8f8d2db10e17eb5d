load("//tools/build:cc.bzl", "basil_library", "basil_program", "basil_test")

basil_library(
    name = "commands",
    visibility = ["//tools:__subpackages__"],
    deps = [
        "//datagen/foreign",
        "//datagen/format",
        "//datagen/format:positions_proto",
        "//engine:version",
        "//engine/io",
        "//engine/io:shuffler",
        "//engine/notation",
        "//engine/pgn",
        "//engine/run",
    ],
)

basil_program(
    name = "data",
    deps = [
        ":commands",
        "//engine/pgn:flags",
        "//engine/run",
        "//engine/run:force_flag",
    ],
)

basil_test(
    name = "data_test",
    deps = [
        ":commands",
        "//datagen/format:positions_proto",
        "//datagen/format:testing",
    ],
)
