cc_library(
    name = "play",
    srcs = ["game_loop.cc"],
    hdrs = ["game_loop.h"],
    visibility = ["//:search_users"],
    deps = [
        "//engine/base",
        "//engine/game",
        "//engine/tablebase",
    ],
)

[
    cc_library(
        name = kind + "search_player",
        hdrs = ["search_player.h"],
        visibility = ["//:search_users"],
        deps = [
            ":play",
            "//engine/search:" + kind + "search",
        ],
    )
    for kind in ("", "tunable_")
]
