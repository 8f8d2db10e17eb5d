exports_files(glob(
    ["**"],
    exclude = ["BUILD"],
))

filegroup(
    name = "fuzz_inputs",
    srcs = glob(["fuzz/**"]),
    visibility = ["//tools/fuzz:__pkg__"],
)

filegroup(
    name = "typed_games",
    srcs = glob(["typed/*"]),
    visibility = ["//:everything"],
)

filegroup(
    name = "packed_files",
    srcs = glob(["packed/*"]),
    visibility = ["//engine/io:__pkg__"],
)

filegroup(
    name = "cases",
    srcs = glob(["cases/*"]),
    visibility = ["//:everything"],
)

filegroup(
    name = "samples",
    srcs = glob(
        ["**"],
        exclude = ["fuzz/**"],
    ),
    visibility = ["//tools/tests:__pkg__"],
)
