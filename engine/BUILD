cc_library(
    name = "version",
    hdrs = ["version.h"],
    visibility = ["//:everything"],
)

cc_binary(
    name = "basil",
    srcs = ["main.cc"],
    visibility = ["//visibility:public"],
    deps = [
        "//engine/io",
        "//engine/uci",
    ],
)
