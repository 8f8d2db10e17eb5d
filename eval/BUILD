load("//tools/build:cc.bzl", "basil_benchmark")

cc_library(
    name = "eval",
    hdrs = ["evaluator.h"],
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
