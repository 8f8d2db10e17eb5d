load("//tools/build:cc.bzl", "basil_library", "basil_test")
load("//tools/build/toolchains:amalgamate.bzl", "amalgamation")
load("//tools/build/toolchains:cross.bzl", "cross_built")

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

amalgamation(
    name = "service_code",
    tags = ["manual"],
    deps = [":service"],
)

cc_binary(
    name = "service.js",
    srcs = [
        "wasm.cc",
        ":service_code",
    ],
    linkopts = [
        "--no-entry",
        "-sASYNCIFY",
        "-sASYNCIFY_STACK_SIZE=1048576",
        "-sDYNAMIC_EXECUTION=0",
        "-sENVIRONMENT=web,worker",
        "-sEXPORTED_FUNCTIONS=_answer,_free",
        "-sEXPORTED_RUNTIME_METHODS=ccall,stringToNewUTF8",
        "-sEXPORT_NAME=loadBasil",
        "-sMODULARIZE",
        "-sSINGLE_FILE",
    ],
    tags = ["manual"],
    deps = [
        ":service_code",
        "@system//:absl",
        "@system//:protobuf",
        "@system//:zlib",
    ],
)

cross_built(
    name = "core",
    out = "basil_core.js",
    program = ":service.js",
    system = "wasm",
    visibility = ["//tools/board:__pkg__"],
)

basil_test(
    name = "service_test",
    data = ["//testdata:review.pgn"],
    deps = [
        ":service",
        "//engine/io:testing",
        "//eval/models",
        "//tools/review:file_review",
    ],
)
