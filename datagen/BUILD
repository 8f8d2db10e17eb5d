load("//tools/build:cc.bzl", "basil_test")

cc_library(
    name = "generate",
    srcs = [
        "generate.cc",
        "self_play.cc",
        "self_play.h",
        "shard.cc",
        "shard.h",
    ],
    hdrs = ["generate.h"],
    visibility = ["//:programs"],
    deps = [
        "//datagen/format",
        "//engine:version",
        "//engine/base",
        "//engine/board",
        "//engine/game",
        "//engine/io:program",
        "//engine/notation",
        "//engine/search",
        "//engine/tablebase",
        "//eval",
        "@system//:absl",
        "@system//:protobuf",
    ],
)

cc_binary(
    name = "datagen",
    srcs = ["main.cc"],
    visibility = ["//:programs"],
    deps = [
        ":generate",
        "//engine/io:encoding_flag",
        "//engine/io:input",
        "//engine/io:program",
        "//engine/notation",
        "//engine/tablebase:syzygy",
        "//eval/models",
        "@system//:absl",
    ],
)

basil_test(
    name = "datagen_test",
    size = "medium",
    tags = ["threaded"],
    deps = [
        ":generate",
        "//datagen/format:testing",
        "//engine/io:testing",
        "//engine/notation:testing",
        "//engine/tablebase:testing",
        "//eval/models",
    ],
)
