load("//tools/build:cc.bzl", "basil_embed", "basil_test")

package(default_visibility = ["//:eval_users"])

cc_library(
    name = "tapered",
    hdrs = ["tapered.h"],
    deps = ["//engine/board"],
)

cc_library(
    name = "pesto",
    srcs = ["pesto.cc"],
    hdrs = [
        "pesto.h",
        "pesto_tables.h",
    ],
    deps = [
        ":tapered",
        "//eval",
    ],
)

cc_library(
    name = "terms",
    hdrs = [
        "attack_map.h",
        "terms.h",
    ],
    deps = [
        ":tapered",
        "//engine/base",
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

cc_library(
    name = "weights",
    srcs = ["weights.cc"],
    hdrs = ["weights.h"],
    deps = [
        ":builtin_weights",
        ":terms",
        "//engine/io",
    ],
)

cc_library(
    name = "handcrafted",
    srcs = ["handcrafted.cc"],
    hdrs = [
        "formula.h",
        "handcrafted.h",
        "sinks.h",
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
        "//engine/notation:testing",
    ],
)
