package(default_visibility = ["//visibility:public"])

alias(
    name = "licence",
    actual = "LICENSE",
)

cc_library(
    name = "highway",
    hdrs = glob(["hwy/**/*.h"]),
    includes = ["."],
)
