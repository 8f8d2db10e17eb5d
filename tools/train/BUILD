load("//tools/build:cc.bzl", "basil_proto", "basil_test")

basil_proto(
    name = "checkpoint_proto",
    src = "checkpoint.proto",
)

cc_library(
    name = "trainer",
    srcs = [
        "adam.cc",
        "adam_step.h",
        "backprop.cc",
        "backpropagator.cc",
        "bullet.cc",
        "checkpoint.cc",
        "example.cc",
        "examples.cc",
        "floats.h",
        "growth.cc",
        "imitation.cc",
        "learner.cc",
        "quantize.cc",
        "real_network.cc",
        "trainer.cc",
    ],
    hdrs = [
        "active_rows.h",
        "adam.h",
        "architecture_choice.h",
        "backprop.h",
        "backpropagator.h",
        "bullet.h",
        "checkpoint.h",
        "example.h",
        "examples.h",
        "imitation.h",
        "learner.h",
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

cc_library(
    name = "flags",
    srcs = ["flags.cc"],
    hdrs = ["flags.h"],
    visibility = ["//tools/improve:__pkg__"],
    deps = [
        ":trainer",
        "//engine/io:program",
    ],
)

cc_binary(
    name = "train",
    srcs = ["main.cc"],
    visibility = ["//tools:__subpackages__"],
    deps = [
        ":flags",
        ":trainer",
        "//engine/io:force_flag",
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
