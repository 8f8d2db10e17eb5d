load("//tools/build:cc.bzl", "basil_benchmark", "basil_library")

basil_library(
    name = "eval",
    visibility = ["//:eval_users"],
    deps = ["//engine/board"],
)

basil_benchmark(
    name = "eval_benchmark",
    deps = [
        "//engine/io",
        "//engine/search:bench",
        "//eval/handcrafted",
        "//eval/models",
    ],
)
