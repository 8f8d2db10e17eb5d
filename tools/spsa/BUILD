load("//tools/build:cc.bzl", "basil_proto", "basil_test")

basil_proto(
    name = "run_proto",
    src = "run.proto",
)

cc_library(
    name = "tuner",
    srcs = [
        "contests.cc",
        "parameter_list.cc",
        "report.cc",
        "spsa.cc",
    ],
    hdrs = [
        "contests.h",
        "parameter_list.h",
        "report.h",
        "spsa.h",
    ],
    deps = [
        ":run_proto",
        "//engine/io",
        "//engine/io:run_folder",
        "//engine/search:tunable_search",
        "//tools/duel:tunable_duel",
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
        "//eval/models:run_model",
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
