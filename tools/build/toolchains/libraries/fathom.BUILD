package(default_visibility = ["//visibility:public"])

alias(
    name = "licence",
    actual = "LICENSE",
)

cc_library(
    name = "fathom",
    srcs = ["src/tbprobe.c"],
    hdrs = glob(["src/*.h"]),
    copts = ["-w"],
    includes = ["src"],
    local_defines = ["TB_NO_HELPER_API"],
    textual_hdrs = ["src/tbchess.c"],
)
