load("//tools/build:cc.bzl", "basil_test")

cc_library(
    name = "self_play",
    srcs = [
        "generate.cc",
        "plausible_moves.cc",
        "self_play.cc",
        "self_play.h",
        "shard.cc",
    ],
    hdrs = [
        "both_sides.h",
        "generate.h",
        "plausible_moves.h",
        "shard.h",
    ],
    visibility = [
        "//:outsiders",
        "//:programs",
    ],
    deps = [
        "//datagen/format",
        "//engine:version",
        "//engine/base",
        "//engine/board",
        "//engine/game",
        "//engine/io:program",
        "//engine/io:run_folder",
        "//engine/notation",
        "//engine/play:search_player",
        "//engine/tablebase",
        "//eval",
        "//eval/models:run_model",
        "//eval/nnue",
        "@system//:absl",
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
        "//engine/io:testing",
        "//engine/notation:testing",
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
