load("//tools/build:cc.bzl", "basil_library", "basil_program", "basil_proto", "basil_test")

basil_proto(
    name = "run_proto",
    src = "run.proto",
)

basil_library(
    name = "tuner",
    deps = [
        ":run_proto",
        "//engine/arena:match",
        "//engine/arena:tunable_duel",
        "//engine/io",
        "//engine/run",
        "//engine/search:tunable_search",
        "//tools/lib/html",
    ],
)

basil_program(
    name = "spsa",
    deps = [
        ":tuner",
        "//engine/openings:flags",
        "//engine/run",
        "//engine/run:force_flag",
        "//eval/models:run_model",
    ],
)

basil_test(
    name = "spsa_test",
    data = ["//testdata:spsa-v1.bin"],
    deps = [
        ":tuner",
        "//engine/arena/uci_client:testing",
        "//eval/models",
    ],
)
