load("//tools/build:cc.bzl", "basil_test")

cc_library(
    name = "models",
    srcs = ["models.cc"],
    hdrs = ["models.h"],
    visibility = [
        "//:eval_users",
        "//:outsiders",
    ],
    deps = [
        "//eval",
        "//eval/handcrafted",
        "//eval/handcrafted:pesto",
        "//eval/handcrafted:weights",
        "//eval/nnue",
        "//eval/nnue:builtin_network",
    ],
)

cc_library(
    name = "run_model",
    srcs = ["run_model.cc"],
    hdrs = ["run_model.h"],
    visibility = ["//:programs"],
    deps = [":models"],
)

basil_test(
    name = "models_test",
    deps = [
        ":models",
        "//engine/notation:testing",
    ],
)
