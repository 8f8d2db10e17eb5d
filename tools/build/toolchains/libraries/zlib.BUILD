package(default_visibility = ["//visibility:public"])

alias(
    name = "licence",
    actual = "README",
)

cc_library(
    name = "zlib",
    srcs = [
        "adler32.c",
        "crc32.c",
        "inffast.c",
        "inflate.c",
        "inftrees.c",
        "zutil.c",
    ],
    hdrs = glob(["*.h"]),
    copts = ["-w"],
    includes = ["."],
)
