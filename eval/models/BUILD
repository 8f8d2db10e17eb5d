load("//tools/build:cc.bzl", "basil_library", "basil_test")

basil_library(
    name = "models",
    include = ["models"],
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

basil_library(
    name = "run_model",
    include = ["run_model"],
    visibility = ["//:programs"],
    deps = [":models"],
)

basil_test(
    name = "models_test",
    deps = [
        ":models",
    ],
)
