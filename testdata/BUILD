exports_files(glob(
    ["**"],
    exclude = ["BUILD"],
))

filegroup(
    name = "fuzz_inputs",
    srcs = glob(["fuzz/**"]),
    visibility = ["//tools/fuzz:__pkg__"],
)
