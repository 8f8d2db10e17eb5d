[
    cc_library(
        name = kind + "duel",
        srcs = ["duel.cc"],
        hdrs = ["duel.h"],
        visibility = ["//tools:__subpackages__"],
        deps = [
            "//engine/game",
            "//engine/play:" + kind + "search_player",
            "//tools/statistics",
        ],
    )
    for kind in ("", "tunable_")
]
