load("//tools/build:cc.bzl", "basil_proto", "basil_test")

basil_proto(
    name = "run_proto",
    src = "run.proto",
)

cc_library(
    name = "tuner",
    srcs = [
        "parameter_list.cc",
        "report.cc",
        "spsa.cc",
        "uci_contest.cc",
    ],
    hdrs = [
        "parameter_list.h",
        "report.h",
        "spsa.h",
        "uci_contest.h",
    ],
    deps = [
        ":run_proto",
        "//engine/io",
        "//engine/io:run_folder",
        "//engine/search:tunable_search",
        "//tools/html",
        "//tools/referee",
    ],
)

cc_binary(
    name = "spsa",
    srcs = ["main.cc"],
    visibility = ["//tools:__subpackages__"],
    deps = [
        ":tuner",
        "//engine/io:force_flag",
        "//engine/io:program",
        "//engine/openings:flags",
        "//eval/models",
        "//tools/duel:tunable_duel",
    ],
)

basil_test(
    name = "spsa_test",
    data = ["//testdata:spsa-v1.bin"],
    deps = [
        ":tuner",
        "//engine/io:testing",
        "//eval/models",
        "//tools/uci_client:testing",
    ],
)
