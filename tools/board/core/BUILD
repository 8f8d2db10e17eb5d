load("//tools/build:cc.bzl", "basil_test")
load("//tools/toolchains:amalgamate.bzl", "amalgamation")
load("//tools/toolchains:cross.bzl", "cross_built")

cc_library(
    name = "service",
    srcs = [
        "request.cc",
        "reviewing.cc",
        "reviewing.h",
        "rules.cc",
        "rules.h",
        "service.cc",
        "thinking.cc",
        "thinking.h",
    ],
    hdrs = [
        "request.h",
        "service.h",
    ],
    visibility = ["//tools/fuzz:__pkg__"],
    deps = [
        "//engine",
        "//engine/pgn:parser",
        "//eval/handcrafted:tapered",
        "//eval/models",
        "//eval/nnue",
        "//tools/review:analyst",
        "//tools/review:report",
        "//tools/review:saved_review",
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
