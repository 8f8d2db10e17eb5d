load("//tools/build:cc.bzl", "basil_benchmark", "basil_library", "basil_test")

package(default_visibility = [
    "//:everything",
    "//:outsiders",
])

basil_library(
    name = "board",
)

basil_test(
    name = "board_test",
    srcs = [
        "movegen_test.cc",
        "position_test.cc",
        "see_test.cc",
    ],
    deps = [
        ":board",
    ],
)

basil_benchmark(
    name = "board_benchmark",
    deps = [
        ":board",
        "//engine/notation:testing",
    ],
)
