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

# Asks the processor what it can do.
cc_library(
    name = "targets",
    srcs = [
        "hwy/per_target.cc",
        "hwy/targets.cc",
    ],
    copts = ["-w"],
    local_defines = ["HWY_DISABLE_PCLMUL_AES"],
    deps = [":highway"],
)
