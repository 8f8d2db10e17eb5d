exports_files(["version.h"])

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
