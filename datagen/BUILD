load("//tools/build:cc.bzl", "basil_moved")

cc_binary(
    name = "datagen",
    srcs = ["main.cc"],
    visibility = ["//:programs"],
    deps = [
        "//datagen/self_play",
        "//engine/io:program",
        "//engine/notation",
        "//engine/openings:flags",
        "//engine/tablebase:syzygy",
        "//eval/models",
        "@system//:absl",
    ],
)

basil_moved(
    name = "generate",
    actual = "//datagen/self_play",
    headers = {"generate.h": "datagen/self_play/generate.h"},
)
