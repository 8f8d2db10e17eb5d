load("//tools/build:cc.bzl", "basil_library", "basil_test")

basil_library(
    name = "wdl",
    visibility = ["//:eval_users"],
    deps = [
        "//engine/board",
        "//eval",
    ],
)

basil_test(
    name = "wdl_test",
    deps = [
        ":wdl",
        "//engine/notation",
    ],
)
