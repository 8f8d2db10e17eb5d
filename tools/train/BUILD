load("//tools/build:cc.bzl", "basil_proto", "basil_test")

basil_proto(
    name = "checkpoint_proto",
    src = "checkpoint.proto",
)

cc_library(
    name = "trainer",
    srcs = [
        "backprop.cc",
        "bullet.cc",
        "checkpoint.cc",
        "examples.cc",
        "imitation.cc",
        "real_network.cc",
        "trainer.cc",
    ],
    hdrs = [
        "backprop.h",
        "bullet.h",
        "checkpoint.h",
        "examples.h",
        "imitation.h",
        "real_network.h",
        "trainer.h",
    ],
    visibility = ["//tools:__subpackages__"],
    deps = [
        ":checkpoint_proto",
        "//datagen/format",
        "//engine/io",
        "//eval",
        "//eval/endgame",
        "//eval/nnue:kernels",
        "//eval/nnue:network",
        "//eval/nnue:network_file",
        "//tools/data:shuffler",
        "//tools/html",
    ],
)

cc_binary(
    name = "train",
    srcs = ["main.cc"],
    visibility = ["//tools:__subpackages__"],
    deps = [
        ":trainer",
        "//engine/io:program",
        "//eval/models",
        "//eval/nnue:builtin_network",
    ],
)

basil_test(
    name = "train_test",
    data = [
        "//testdata:checkpoint-v1.ckpt",
        "//testdata:games-v1.pb",
    ],
    deps = [
        ":trainer",
        "//datagen/format:testing",
        "//engine/io:testing",
        "//engine/notation:testing",
        "//eval/models",
        "//eval/nnue:testing",
    ],
)
