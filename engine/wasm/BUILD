load("//tools/build:wasm.bzl", "basil_node_test", "basil_wasm")

basil_wasm(
    name = "wasm",
    out = "basil.js",
    library = "//engine/uci",
    linker_inputs = ["host.js"],
    linkopts = [
        "--extern-post-js=$(location host.js)",
        "-lnodefs.js",
        "-sENVIRONMENT=node,web,worker",
        "-sEXPORTED_RUNTIME_METHODS=FS",
        "-sEXPORT_NAME=loadEngine",
    ],
    main = "main.cc",
    visibility = ["//visibility:public"],
)

basil_node_test(
    name = "bench_test",
    src = "//engine:bench_test.sh",
    data = ["//engine:bench_nodes.txt"],
    paths = [":wasm"],
    words = ["node"],
)

[basil_node_test(
    name = name,
    src = name + ".mjs",
    paths = [":wasm"],
) for name in ("node_test", "worker_test")]
