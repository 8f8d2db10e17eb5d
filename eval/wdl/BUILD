load("//tools/build:cc.bzl", "basil_test")

cc_library(
    name = "wdl",
    srcs = ["wdl.cc"] + glob(["*.inc"]),
    hdrs = ["wdl.h"],
    visibility = ["//:eval_users"],
    deps = [
        "//engine/board",
        "//eval",
        "@system//:absl",
    ],
)

basil_test(
    name = "wdl_test",
    deps = [
        ":wdl",
        "//engine/notation",
    ],
)
