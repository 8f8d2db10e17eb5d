load("//tools/build:cc.bzl", "basil_library", "basil_program")

basil_program(
    name = "perft",
    deps = [
        ":counting",
        "//engine/board",
        "//engine/notation",
        "//engine/run",
        "//engine/run:encoding_flag",
    ],
)

basil_library(
    name = "counting",
    deps = [
        "//engine/board",
        "//engine/io:input",
        "//engine/notation",
        "//engine/run",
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
