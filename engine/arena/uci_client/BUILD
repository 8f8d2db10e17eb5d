load("//tools/build:cc.bzl", "basil_library", "basil_test")

package(default_visibility = ["//:search_users"])

basil_library(
    name = "uci_client",
    deps = [
        "//engine/game",
        "//engine/io",
        "//engine/notation",
        "//engine/pgn",
        "//engine/run",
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
    ],
)
