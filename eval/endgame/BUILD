load("//tools/build:cc.bzl", "basil_library", "basil_test")

basil_library(
    name = "endgame",
    visibility = ["//:eval_users"],
    deps = [
        "//engine/board",
        "//eval",
    ],
)

basil_test(
    name = "endgame_test",
    deps = [
        ":endgame",
    ],
)
