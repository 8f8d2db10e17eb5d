package(default_visibility = ["//tools:__subpackages__"])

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
