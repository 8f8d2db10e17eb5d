load("//tools/build:cc.bzl", "basil_library", "basil_test")
load("//tools/build:wasm.bzl", "basil_wasm")

basil_library(
    name = "service",
    exclude = ["wasm.*"],
    visibility = ["//tools/fuzz:__pkg__"],
    deps = [
        "//engine",
        "//engine/pgn:parser",
        "//eval/handcrafted:tapered",
        "//eval/models",
        "//eval/nnue",
        "//tools/review:game_review",
        "//tools/review/page:viewer",
        "@system//:json",
    ],
)

basil_wasm(
    name = "core",
    out = "basil_core.js",
    library = ":service",
    linkopts = [
        "--no-entry",
        "-sDYNAMIC_EXECUTION=0",
        "-sENVIRONMENT=web,worker",
        "-sEXPORTED_FUNCTIONS=_answer,_free",
        "-sEXPORTED_RUNTIME_METHODS=ccall,stringToNewUTF8",
        "-sEXPORT_NAME=loadBasil",
    ],
    main = "wasm.cc",
    visibility = ["//tools/board:__pkg__"],
)

basil_test(
    name = "service_test",
    deps = [
        ":service",
        "//eval/models",
        "//tools/review:file_review",
    ],
)
