load("//tools/build:cc.bzl", "basil_library", "basil_program", "basil_test")

basil_program(
    name = "epd",
    deps = [
        ":suite_runner",
        "//engine/run",
        "//engine/run:encoding_flag",
        "//engine/run:journal",
    ],
)

basil_library(
    name = "suite_runner",
    visibility = ["//tools:__subpackages__"],
    deps = [
        "//engine/arena/uci_client",
        "//engine/board",
        "//engine/io:input",
        "//engine/notation",
        "//engine/pgn",
        "@system//:json",
    ],
)

basil_test(
    name = "epd_test",
    deps = [
        ":suite_runner",
        "//engine/arena/uci_client:testing",
    ],
)
