load("//tools/build:cc.bzl", "basil_library", "basil_test")

basil_library(
    name = "self_play",
    visibility = [
        "//:outsiders",
        "//:programs",
    ],
    deps = [
        "//datagen/format",
        "//engine:version",
        "//engine/arena:search_player",
        "//engine/board",
        "//engine/game",
        "//engine/notation",
        "//engine/run",
        "//engine/tablebase",
        "//eval",
        "//eval/models:run_model",
        "//eval/nnue",
        "@system//:protobuf",
    ],
)

basil_test(
    name = "generate_test",
    size = "medium",
    tags = ["threaded"],
    deps = [
        ":self_play",
        "//datagen/format:testing",
        "//engine/tablebase:testing",
        "//eval/models",
    ],
)

basil_test(
    name = "plausible_moves_test",
    deps = [
        ":self_play",
        "//engine/notation",
        "//eval/models",
    ],
)
