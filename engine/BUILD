load("//tools/build:cc.bzl", "basil_library", "basil_test")

exports_files([
    "bench_nodes.txt",
    "bench_test.sh",
    "version.h",
])

cc_library(
    name = "version",
    hdrs = ["version.h"],
    visibility = ["//:everything"],
)

basil_library(
    name = "options",
    include = ["options"],
    visibility = ["//engine/uci:__pkg__"],
    deps = ["//engine/io"],
)

basil_library(
    name = "engine",
    include = [
        "engine",
        "engine_options",
    ],
    visibility = [
        "//:outsiders",
        "//:programs",
        "//engine/uci:__pkg__",
    ],
    deps = [
        ":options",
        "//engine/book",
        "//engine/notation",
        "//engine/search",
        "//engine/skill",
        "//engine/tablebase:syzygy",
        "//eval/models",
        "//eval/wdl",
    ],
)

basil_test(
    name = "engine_test",
    deps = [
        ":engine",
    ],
)

cc_binary(
    name = "basil",
    srcs = ["main.cc"],
    visibility = ["//visibility:public"],
    deps = ["//engine/uci"],
)

sh_test(
    name = "bench_test",
    size = "small",
    srcs = ["bench_test.sh"],
    data = [
        "bench_nodes.txt",
        ":basil",
    ],
)

sh_test(
    name = "memory_limit_test",
    size = "small",
    srcs = ["memory_limit_test.sh"],
    data = [":basil"],
)
