load("//tools/build:cc.bzl", "basil_library", "basil_test")

package(default_visibility = ["//:search_users"])

basil_library(
    name = "game_loop",
    include = [
        "adjudicator",
        "game_loop",
    ],
    deps = ["//engine/tablebase"],
)

# Players in this process, with either build of the search.
[(
    basil_library(
        name = kind + "search_player",
        include = ["search_player"],
        deps = [
            ":game_loop",
            "//engine/search:" + kind + "search",
        ],
    ),
    basil_library(
        name = kind + "duel",
        include = ["duel"],
        deps = [
            kind + "search_player",
            "//engine/arena/statistics",
        ],
    ),
) for kind in ("", "tunable_")]

# Players over UCI.
basil_library(
    name = "match",
    include = [
        "match*",
        "referee",
    ],
    deps = [
        ":game_loop",
        "//engine/arena/statistics",
        "//engine/arena/uci_client",
        "//engine/openings:opening_file",
    ],
)

basil_test(
    name = "adjudicator_test",
    deps = [":game_loop"],
)
