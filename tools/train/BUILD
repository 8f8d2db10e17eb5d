load("//tools/build:cc.bzl", "basil_library", "basil_program", "basil_proto", "basil_test")

package(default_visibility = ["//tools/improve:__pkg__"])

basil_program(
    name = "train",
    deps = [
        ":flags",
        "//engine/run:force_flag",
    ],
)

basil_proto(
    name = "checkpoint_proto",
    src = "checkpoint.proto",
)

basil_library(
    name = "training",
    exclude = ["flags.*"],
    deps = [
        ":checkpoint_proto",
        "//datagen/foreign",
        "//engine/io:shuffler",
        "//engine/run",
        "//eval/models:run_model",
        "//tools/lib/adam",
        "//tools/lib/html",
    ],
)

basil_library(
    name = "flags",
    include = ["flags"],
    deps = [
        ":training",
        "//engine/run:encoding_flag",
    ],
)

basil_library(
    name = "testing",
    testonly = True,
    include = ["testing"],
    deps = [
        ":training",
        "//engine/notation:testing",
    ],
)

basil_test(
    name = "training_test",
    srcs = [
        "learner_test.cc",
        "real_network_test.cc",
        "schedule_test.cc",
        "trainer_test.cc",
        "training_set_test.cc",
    ],
    data = [
        "//testdata:checkpoint-v1.ckpt",
        "//testdata:games-v1.pb",
    ],
    deps = [
        ":testing",
        "//datagen/format:testing",
        "//eval/nnue:testing",
    ],
)

basil_test(
    name = "bullet_test",
    deps = [
        ":training",
        "//eval/nnue:testing",
    ],
)
