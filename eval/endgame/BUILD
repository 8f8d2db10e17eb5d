load("//tools/build:cc.bzl", "basil_test")

cc_library(
    name = "endgame",
    srcs = [
        "known_endings.cc",
        "kpk.cc",
    ],
    hdrs = [
        "facts.h",
        "known_endings.h",
        "kpk.h",
    ],
    visibility = ["//:eval_users"],
    deps = [
        "//engine/board",
        "//eval",
    ],
)

basil_test(
    name = "endgame_test",
    deps = [
        ":endgame",
        "//engine/notation:testing",
    ],
)
