load("//tools/build:cc.bzl", "basil_test")
load(":download.bzl", "download")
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

cc_library(
    name = "processor",
    hdrs = ["processor.h"],
    target_compatible_with = ["@platforms//cpu:x86_64"],
    visibility = ["//tools/package/portable:__pkg__"],
)

basil_test(
    name = "processor_test",
    deps = [":processor"],
)

cc_binary(
    name = "launcher",
    srcs = ["launcher.cc"],
    copts = ["-march=x86-64"],
    deps = [":processor"],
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
            ":debian_credits",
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

# What the tarball and the .deb link statically, or use as headers.
DEBIAN_LIBRARIES = "libabsl libacl1 libarchive libbz2 libhwy libicu liblz4 liblzma libprotobuf libxml2 libzstd nettle nlohmann-json3 zlib1g"

genrule(
    name = "debian_credits",
    outs = ["debian/CREDITS.txt"],
    cmd = "$(location credits.sh) %s >$@" %
          " ".join(["{0} /usr/share/doc/{0}-dev/copyright".format(name) for name in DEBIAN_LIBRARIES.split(" ")]),
    tags = ["manual"],
    tools = ["credits.sh"],
)

ENGINE_CREDITS = {
    "Abseil": "@basil_abseil//:licence",
    "Highway": "@basil_highway//:licence",
    "Protocol Buffers": "@basil_protobuf//:licence",
    "zlib": "@basil_zlib//:licence",
}

NATIVE_CREDITS = ENGINE_CREDITS | {
    "Fathom": "@basil_fathom//:licence",
    "libc++": "@zig//:libc++.txt",
}

download(
    name = "windows",
    out = "basil-windows.zip",
    credits = NATIVE_CREDITS | {
        "JSON for Modern C++": "@basil_json//:licence",
        "MinGW-w64": "@zig//:mingw-w64.txt",
        "Zstandard": "@basil_zstd//:licence",
        "libarchive": "@basil_libarchive//:licence",
    },
    programs = [
        "//tools/package/portable:windows",
        "//tools/package/portable:windows_review",
    ],
)

[download(
    name = "%s_%s" % (system, cpu),
    out = "basil-%s-%s.tar.gz" % (system, cpu),
    credits = NATIVE_CREDITS | ({"musl": "@zig//:musl.txt"} if system == "linux" else {}),
    programs = ["//tools/package/portable:%s_%s" % (system, cpu)],
) for system in ("linux", "macos") for cpu in ("arm64", "x86_64")]

[filegroup(
    name = system,
    srcs = [
        system + "_arm64",
        system + "_x86_64",
    ],
    tags = ["manual"],
) for system in ("linux", "macos")]

WASM_CREDITS = ENGINE_CREDITS | {name: "@emscripten//:%s.txt" % name for name in ("Emscripten", "libc++", "musl")}

download(
    name = "wasm",
    out = "basil-wasm.zip",
    credits = WASM_CREDITS,
    programs = ["//engine/wasm"],
)

download(
    name = "board",
    out = "basil-board.zip",
    credits = WASM_CREDITS | {"JSON for Modern C++": "@basil_json//:licence"},
    programs = ["//tools/board"],
)

PACKAGES = [
    ":windows",
    ":macos",
    ":linux",
    ":wasm",
    ":board",
    ":tarball",
    ":deb",
]

sh_binary(
    name = "release",
    srcs = ["release.sh"],
    args = ["$(rootpaths %s)" % package for package in PACKAGES] + ["--"],
    data = PACKAGES,
    tags = ["manual"],
)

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
