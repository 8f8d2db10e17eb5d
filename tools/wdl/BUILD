load("//tools/build:cc.bzl", "basil_library", "basil_program", "basil_test")

basil_library(
    name = "fit",
    deps = [
        "//engine/game",
        "//engine/pgn",
        "//eval",
        "//eval/wdl",
        "//tools/lib/html",
    ],
)

basil_program(
    name = "wdl",
    deps = [
        ":fit",
        "//datagen/foreign",
        "//engine/pgn:flags",
        "//engine/run",
        "//engine/run:force_flag",
        "//eval/models",
    ],
)

basil_test(
    name = "fit_test",
    deps = [":fit"],
)
