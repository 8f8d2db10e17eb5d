load("//tools/build:cc.bzl", "basil_embed", "basil_library", "basil_proto", "basil_test")

package(default_visibility = ["//:eval_users"])

basil_proto(
    name = "network_proto",
    src = "network.proto",
)

basil_embed(
    name = "builtin_network",
    src = "builtin.nnue",
    function = "BuiltinNetworkBytes",
)

basil_library(
    name = "kernels",
    include = [
        "kernels",
        "simd",
    ],
    deps = ["@system//:highway"],
)

basil_library(
    name = "nnue",
    exclude = [
        "kernels.h",
        "simd.h",
    ],
    deps = [
        ":kernels",
        ":network_proto",
        "//engine/io:sealed_message",
        "//engine/notation",
        "//eval",
        "//eval/endgame",
    ],
)

cc_library(
    name = "testing",
    testonly = True,
    hdrs = ["testing.h"],
    deps = [":nnue"],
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
    ],
)

basil_test(
    name = "relations_test",
    deps = [
        ":nnue",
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
