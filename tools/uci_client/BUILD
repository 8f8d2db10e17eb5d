load("//tools/build:cc.bzl", "basil_test")

package(default_visibility = ["//:programs"])

cc_library(
    name = "uci_client",
    srcs = [
        "child_process.cc",
        "engine_spec.cc",
        "protocol.cc",
        "uci_engine.cc",
    ],
    hdrs = [
        "child_process.h",
        "engine_spec.h",
        "protocol.h",
        "uci_engine.h",
    ],
    deps = [
        "//engine/base",
        "//engine/game",
        "//engine/io",
        "//engine/io:program",
        "//engine/notation",
        "//engine/pgn",
        "@system//:absl",
    ],
)

cc_library(
    name = "testing",
    testonly = True,
    hdrs = ["testing.h"],
    data = ["fake_engine.sh"],
    deps = [
        ":uci_client",
        "@system//:absl",
    ],
)

exports_files(["fake_engine.sh"])

basil_test(
    name = "uci_client_test",
    deps = [
        ":testing",
        ":uci_client",
        "//engine/notation:testing",
    ],
)
