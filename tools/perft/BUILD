cc_binary(
    name = "perft",
    srcs = ["main.cc"],
    visibility = ["//tools:__subpackages__"],
    deps = [
        ":counting",
        "//engine/base",
        "//engine/board",
        "//engine/io:encoding_flag",
        "//engine/io:program",
        "//engine/notation",
        "@system//:absl",
    ],
)

cc_library(
    name = "counting",
    srcs = ["counting.cc"],
    hdrs = ["counting.h"],
    deps = [
        "//engine/base",
        "//engine/board",
        "//engine/io:input",
        "//engine/io:program",
        "//engine/notation",
        "@system//:absl",
    ],
)

sh_test(
    name = "perft_test",
    size = "small",
    srcs = ["perft_test.sh"],
    data = [
        ":perft",
        "//testdata:perft.epd",
    ],
)
