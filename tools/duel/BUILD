[
    cc_library(
        name = kind + "duel",
        srcs = ["duel.cc"],
        hdrs = ["duel.h"],
        visibility = ["//tools:__subpackages__"],
        deps = [
            "//engine/game",
            "//engine/search:" + kind + "search",
            "//tools/match:statistics",
        ],
    )
    for kind in ("", "tunable_")
]
