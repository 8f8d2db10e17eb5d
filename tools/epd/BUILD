load("//tools/build:cc.bzl", "basil_test")

cc_binary(
    name = "epd",
    srcs = ["main.cc"],
    visibility = ["//tools:__subpackages__"],
    deps = [
        ":examiner",
        "//engine/base",
        "//engine/io:encoding_flag",
        "//engine/io:journal",
        "//engine/io:program",
        "@system//:absl",
    ],
)

cc_library(
    name = "examiner",
    srcs = [
        "examiner.cc",
        "saved_answers.cc",
        "suite.cc",
    ],
    hdrs = [
        "examiner.h",
        "saved_answers.h",
        "suite.h",
    ],
    visibility = ["//tools:__subpackages__"],
    deps = [
        "@system//:json",
        "//engine/base",
        "//engine/board",
        "//engine/io:input",
        "//engine/notation",
        "//engine/pgn",
        "//tools/uci_client",
        "@system//:absl",
    ],
)

basil_test(
    name = "epd_test",
    deps = [
        ":examiner",
        "//engine/io:testing",
        "//tools/uci_client:testing",
    ],
)
