load("//tools/build/toolchains:amalgamate.bzl", "amalgamation")
load("//tools/build/toolchains:cross.bzl", "cross_built")

cross_built(
    name = "wasm",
    out = "basil.js",
    program = ":engine.js",
    system = "wasm",
    visibility = ["//visibility:public"],
)

amalgamation(
    name = "uci_code",
    tags = ["manual"],
    deps = ["//engine/uci"],
)

cc_binary(
    name = "engine.js",
    srcs = [
        "main.cc",
        ":uci_code",
    ],
    additional_linker_inputs = ["host.js"],
    linkopts = [
        "--extern-post-js=$(location host.js)",
        "-lnodefs.js",
        "-sASYNCIFY",
        "-sASYNCIFY_STACK_SIZE=1048576",
        "-sENVIRONMENT=node,web,worker",
        "-sEXPORTED_RUNTIME_METHODS=FS",
        "-sEXPORT_NAME=loadEngine",
        "-sMODULARIZE",
        "-sSINGLE_FILE",
    ],
    tags = ["manual"],
    deps = [
        ":uci_code",
        "@system//:absl",
        "@system//:protobuf",
        "@system//:zlib",
    ],
)

sh_test(
    name = "bench_test",
    size = "small",
    srcs = ["//engine:bench_test.sh"],
    args = [
        "node",
        "$(location :wasm)",
    ],
    data = [
        ":wasm",
        "//engine:bench_nodes.txt",
    ],
    env_inherit = ["PATH"],
    tags = ["manual"],
)

sh_test(
    name = "node_test",
    size = "small",
    srcs = ["node_test.mjs"],
    args = ["$(location :wasm)"],
    data = [":wasm"],
    env_inherit = ["PATH"],
    tags = ["manual"],
)

sh_test(
    name = "worker_test",
    size = "medium",
    srcs = ["worker_test.mjs"],
    args = ["$(location :wasm)"],
    data = [
        ":wasm",
        "//tools/lib/page:browser.mjs",
    ],
    env_inherit = ["PATH"],
    tags = ["manual"],
)
