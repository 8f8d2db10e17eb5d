load(":levels.bzl", "built_for")

# These spend their time in the search or in vector code.
CPU_BOUND = [
    "//datagen",
    "//engine:basil",
    "//tools/improve",
    "//tools/train",
]

PROGRAMS = CPU_BOUND + [
    "//tools/book",
    "//tools/data",
    "//tools/epd",
    "//tools/match",
    "//tools/perft",
    "//tools/review",
    "//tools/spsa",
    "//tools/tune",
    "//tools/wdl",
]

cc_binary(
    name = "launcher",
    srcs = ["launcher.cc"],
    copts = ["-march=x86-64"],
    target_compatible_with = ["@platforms//cpu:x86_64"],
)

# Three more builds take long, so `//...` leaves the packages out.
[
    built_for(
        name = level,
        level = "x86-64-" + level,
        programs = PROGRAMS if level == "v2" else CPU_BOUND,
        tags = ["manual"],
    )
    for level in ("v2", "v3", "v4")
]

[
    genrule(
        name = name,
        srcs = [
            ":launcher",
            ":v2",
            ":v3",
            ":v4",
            "//:manual",
            "//engine:version.h",
        ],
        outs = [out],
        cmd = "$(location pack.sh) $@ $(SRCS)",
        tags = ["manual"],
        tools = [
            "names.sh",
            "pack.sh",
        ],
    )
    for name, out in (
        ("tarball", "basil.tar.gz"),
        ("deb", "basil.deb"),
    )
]

sh_binary(
    name = "install",
    srcs = ["install.sh"],
    args = ["$(rootpath %s)" % program for program in PROGRAMS] + ["--"],
    data = PROGRAMS + ["names.sh"],
)

sh_test(
    name = "pack_test",
    size = "small",
    srcs = ["pack_test.sh"],
    data = [
        "names.sh",
        "pack.sh",
        ":launcher",
        "//engine:version.h",
    ],
)
