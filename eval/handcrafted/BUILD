load("//tools/build:cc.bzl", "basil_embed", "basil_library", "basil_test")

package(default_visibility = ["//:eval_users"])

cc_library(
    name = "tapered",
    hdrs = ["tapered.h"],
    deps = ["//engine/board"],
)

basil_library(
    name = "pesto",
    include = [
        "pesto",
        "pesto_tables",
    ],
    deps = [
        ":tapered",
        "//eval",
    ],
)

basil_library(
    name = "terms",
    include = [
        "attack_map",
        "terms",
    ],
    deps = [
        ":tapered",
    ],
)

[
    cc_library(
        name = module,
        hdrs = [module + ".h"],
        deps = [
            ":terms",
            "//eval/endgame",
        ],
    )
    for module in [
        "king_safety",
        "passed_pawns",
        "pawns",
        "pieces",
        "scaling",
        "threats",
    ]
]

basil_embed(
    name = "builtin_weights",
    src = "weights.txt",
    function = "BuiltinWeightsText",
    visibility = ["//visibility:private"],
)

basil_library(
    name = "weights",
    include = ["weights"],
    deps = [
        ":builtin_weights",
        ":terms",
        "//engine/io",
    ],
)

basil_library(
    name = "handcrafted",
    include = [
        "formula",
        "handcrafted",
        "sinks",
    ],
    deps = [
        ":king_safety",
        ":passed_pawns",
        ":pawns",
        ":pieces",
        ":scaling",
        ":threats",
        ":weights",
        "//engine/io",
        "//eval",
        "//eval/endgame",
    ],
)

basil_test(
    name = "handcrafted_test",
    data = ["//testdata:weights-v1.txt"],
    deps = [
        ":handcrafted",
    ],
)
