load("//tools/build:cc.bzl", "basil_embed", "basil_moved", "basil_proto", "basil_test")

package(default_visibility = ["//:eval_users"])

cc_library(
    name = "network",
    srcs = [
        "network.cc",
        "reference.cc",
        "relations.cc",
    ],
    hdrs = [
        "architecture.h",
        "attack_maps.h",
        "inputs.h",
        "network.h",
        "relations.h",
    ],
    deps = [
        "//engine/base",
        "//engine/board",
    ],
)

basil_proto(
    name = "network_proto",
    src = "network.proto",
)

cc_library(
    name = "network_file",
    srcs = [
        "network_file.cc",
    ],
    hdrs = [
        "network_file.h",
    ],
    deps = [
        ":moved_headers",
        ":network",
        ":network_proto",
        "//engine/io",
        "//engine/io:sealed_message",
    ],
)

basil_embed(
    name = "builtin_network",
    src = "builtin.nnue",
    function = "BuiltinNetworkBytes",
)

cc_library(
    name = "kernels",
    hdrs = [
        "kernels.h",
        "simd.h",
    ],
    deps = ["@system//:highway"],
)

cc_library(
    name = "nnue",
    srcs = [
        "network_evaluator.cc",
        "network_evaluator.h",
        "nnue.cc",
        "output_layers.h",
    ],
    hdrs = ["nnue.h"],
    deps = [
        ":kernels",
        ":network",
        ":network_file",
        "//engine/notation",
        "//eval",
        "//eval/endgame",
    ],
)

cc_library(
    name = "testing",
    testonly = True,
    hdrs = ["testing.h"],
    deps = [":network"],
)

basil_test(
    name = "nnue_test",
    data = [
        "//testdata:network-v1.nnue",
        "//testdata:network-v2.nnue",
        "//testdata:network-v3.nnue",
    ],
    deps = [
        ":builtin_network",
        ":nnue",
        ":testing",
        "//engine/notation:testing",
    ],
)

basil_test(
    name = "relations_test",
    deps = [
        ":network",
        "//engine/notation:testing",
    ],
)

# It needs only headers, so check_kernels can build it for any processor.
cc_test(
    name = "kernels_test",
    size = "small",
    srcs = ["kernels_test.cc"],
    deps = [
        ":kernels",
        "//engine/base",
    ],
)

basil_moved(
    name = "moved_headers",
    actual = "//engine/io:sealed_message",
    forward_only = True,
    headers = {"sealed_message.h": "engine/io/sealed_message.h"},
)
