load("//tools/build:cc.bzl", "basil_moved", "basil_test")

cc_binary(
    name = "datagen",
    srcs = ["main.cc"],
    visibility = ["//:programs"],
    deps = [
        ":uci_sides",
        "//datagen/self_play",
        "//engine/io:program",
        "//engine/notation",
        "//engine/openings:flags",
        "//engine/tablebase:syzygy",
        "//eval/models",
        "@system//:absl",
    ],
)

cc_library(
    name = "uci_sides",
    srcs = ["uci_sides.cc"],
    hdrs = ["uci_sides.h"],
    deps = [
        "//datagen/foreign",
        "//datagen/self_play",
        "//tools/referee",
        "//tools/uci_client",
    ],
)

basil_test(
    name = "uci_sides_test",
    deps = [
        ":uci_sides",
        "//datagen/format:testing",
        "//engine/io:testing",
        "//engine/notation:testing",
        "//tools/uci_client:testing",
    ],
)

basil_moved(
    name = "generate",
    actual = "//datagen/self_play",
    headers = {"generate.h": "datagen/self_play/generate.h"},
)
