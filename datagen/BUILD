load("//tools/build:cc.bzl", "basil_library", "basil_program", "basil_test")

basil_program(
    name = "datagen",
    deps = [
        ":uci_self_player",
        "//datagen/self_play",
        "//engine/notation",
        "//engine/openings:flags",
        "//engine/run",
        "//engine/tablebase:syzygy",
        "//eval/models",
    ],
)

basil_library(
    name = "uci_self_player",
    deps = [
        "//datagen/foreign",
        "//datagen/self_play",
        "//engine/arena:match",
        "//engine/arena/uci_client",
    ],
)

basil_test(
    name = "uci_self_player_test",
    deps = [
        ":uci_self_player",
        "//datagen/format:testing",
        "//engine/arena/uci_client:testing",
    ],
)
