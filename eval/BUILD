cc_library(
    name = "eval",
    hdrs = ["evaluator.h"],
    visibility = ["//:eval_users"],
    deps = ["//engine/board"],
)
