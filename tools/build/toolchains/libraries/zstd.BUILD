package(default_visibility = ["//visibility:public"])

alias(
    name = "licence",
    actual = "LICENSE",
)

cc_library(
    name = "zstd",
    srcs = glob([
        "lib/common/*.c",
        "lib/decompress/*.c",
    ]),
    hdrs = glob(["lib/**/*.h"]),
    copts = ["-w"],
    includes = ["lib"],
    local_defines = ["ZSTD_DISABLE_ASM"],
)
