load("//tools/build:cc.bzl", "basil_moved")

cc_binary(
    name = "train",
    srcs = ["main.cc"],
    visibility = ["//tools:__subpackages__"],
    deps = [
        "//engine/io:encoding_flag",
        "//engine/io:force_flag",
        "//engine/io:program",
        "//eval/models",
        "//eval/nnue:builtin_network",
        "//tools/training",
        "//tools/training:flags",
    ],
)

basil_moved(
    name = "trainer",
    actual = "//tools/training",
    headers = {
        "backprop.h": "tools/training/backprop.h",
        "bullet.h": "tools/training/bullet.h",
        "checkpoint.h": "tools/training/checkpoint.h",
        "examples.h": "tools/training/examples.h",
        "imitation.h": "tools/training/imitation.h",
        "real_network.h": "tools/training/real_network.h",
        "trainer.h": "tools/training/trainer.h",
    },
)
