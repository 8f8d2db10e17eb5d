load("//tools/build:cc.bzl", "basil_proto", "basil_test")

basil_proto(
    name = "checkpoint_proto",
    src = "checkpoint.proto",
)

cc_library(
    name = "training",
    srcs = [
        "adam.cc",
        "adam_step.h",
        "backprop.cc",
        "backpropagator.cc",
        "bullet.cc",
        "checkpoint.cc",
        "epoch.cc",
        "epoch.h",
        "example.cc",
        "examples.cc",
        "first_layer.cc",
        "floats.h",
        "growth.cc",
        "imitation.cc",
        "learner.cc",
        "quantize.cc",
        "real_network.cc",
        "relation_spread.cc",
        "schedule.cc",
        "screen.cc",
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
        "first_layer.h",
        "imitation.h",
        "learner.h",
        "real_network.h",
        "relation_spread.h",
        "row_groups.h",
        "schedule.h",
        "screen.h",
        "trainer.h",
    ],
    visibility = ["//tools:__subpackages__"],
    deps = [
        ":checkpoint_proto",
        "//datagen/foreign",
        "//datagen/format",
        "//engine/io",
        "//engine/io:run_folder",
        "//engine/io:shuffler",
        "//eval",
        "//eval/endgame",
        "//eval/nnue",
        "//eval/nnue:kernels",
        "//eval/nnue:network",
        "//eval/nnue:network_file",
        "//tools/html",
    ],
)

cc_library(
    name = "flags",
    srcs = ["flags.cc"],
    hdrs = ["flags.h"],
    visibility = ["//tools:__subpackages__"],
    deps = [
        ":training",
        "//engine/io:encoding_flag",
        "//engine/io:program",
    ],
)

basil_test(
    name = "training_test",
    data = [
        "//testdata:checkpoint-v1.ckpt",
        "//testdata:games-v1.pb",
    ],
    deps = [
        ":training",
        "//datagen/format:testing",
        "//engine/io:testing",
        "//engine/notation:testing",
        "//eval/models",
        "//eval/nnue:testing",
    ],
)
