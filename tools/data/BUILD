load("//tools/build:cc.bzl", "basil_library", "basil_program", "basil_test")

basil_library(
    name = "commands",
    visibility = ["//tools:__subpackages__"],
    deps = [
        "//datagen/foreign",
        "//datagen/format",
        "//datagen/format:positions_proto",
        "//engine:version",
        "//engine/arena/uci_client",
        "//engine/io",
        "//engine/io:shuffler",
        "//engine/notation",
        "//engine/pgn",
        "//engine/run",
        "//engine/search",
        "//eval/nnue",
    ],
)

basil_program(
    name = "data",
    deps = [
        ":commands",
        "//engine/pgn:flags",
        "//engine/run",
        "//engine/run:force_flag",
        "//engine/tablebase:syzygy",
        "//eval/models",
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

basil_test(
    name = "scorer_test",
    deps = [
        ":commands",
        "//datagen/format:testing",
        "//eval/models",
    ],
)
