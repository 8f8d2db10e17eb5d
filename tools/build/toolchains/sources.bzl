"""The libraries' sources, at the versions of Debian 12. NAME.BUILD builds each one."""

load("@bazel_tools//tools/build_defs/repo:http.bzl", "http_archive")

# Name: (path in Debian's pool, folder inside the archive, SHA-256).
_SOURCES = {
    "abseil": (
        "a/abseil/abseil_20220623.1.orig.tar.gz",
        "abseil-20220623.1",
        "abfe2897f3a30edaa74bc34365afe3c2a3cd012091a97dc7e008f7016adcd5fe",
    ),
    "fathom": (
        "f/fathom/fathom_1.0%2bgit.20190811.97fb5c.orig.tar.gz",
        "fathom-1.0+git.20190811.97fb5c",
        "389c12b2b2142ae38eea183dbb0ee1e9097bea2af23720d020bed23ef6e4339c",
    ),
    "highway": (
        "h/highway/highway_1.0.3.orig.tar.gz",
        "highway-1.0.3",
        "566fc77315878473d9a6bd815f7de78c73734acdcb745c3dde8579560ac5440e",
    ),
    "json": (
        "n/nlohmann-json3/nlohmann-json3_3.11.2.orig.tar.gz",
        "json-3.11.2",
        "d69f9deb6a75e2580465c6c4c5111b89c4dc2fa94e3a85fcd2ffcd9a143d9273",
    ),
    "libarchive": (
        "liba/libarchive/libarchive_3.6.2.orig.tar.xz",
        "libarchive-3.6.2",
        "9e2c1b80d5fbe59b61308fdfab6c79b5021d7ff4ff2489fb12daf0a96a83551d",
    ),
    "protobuf": (
        "p/protobuf/protobuf_3.21.12.orig.tar.gz",
        "protobuf-3.21.12",
        "930c2c3b5ecc6c9c12615cf5ad93f1cd6e12d0aba862b572e076259970ac3a53",
    ),
    "zlib": (
        "z/zlib/zlib_1.2.13.dfsg.orig.tar.bz2",
        "zlib-1.2.13.dfsg",
        "71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1",
    ),
    "zstd": (
        "libz/libzstd/libzstd_1.5.4%2bdfsg2.orig.tar.xz",
        "zstd-1.5.4",
        "8cf4bbb65e77ec348d052c8d6230eba66d435bddf64c8b5be2fcb16880c19953",
    ),
}

_PATCHES = {
    # zig lacks Apple's frameworks, and Basil needs no time zone.
    "abseil": ["sed -i s/__APPLE__/HAVE_CORE_FOUNDATION/ absl/time/internal/cctz/src/time_zone_lookup.cc"],
    # It reports each table that it releases as an error.
    "fathom": ["sed -i 's/if (!munmap/if (munmap/' src/tbprobe.c"],
    # It takes today's macOS for the classic one.
    "zlib": ["sed -i s/TARGET_OS_MAC/CLASSIC_MAC_OS/ zutil.h"],
}

# buildifier: disable=unnamed-macro
def library_sources():
    """Declares @basil_NAME for each library. None is fetched until a target needs it."""
    for name, (path, folder, sha256) in _SOURCES.items():
        http_archive(
            name = "basil_" + name,
            urls = ["http://%s.debian.org/debian/pool/main/%s" % (host, path) for host in ("deb", "archive")],
            sha256 = sha256,
            strip_prefix = folder,
            patch_cmds = ["find . -mindepth 2 -name 'BUILD*' -delete"] + _PATCHES.get(name, []),
            build_file = Label(":libraries/%s.BUILD" % name),
        )
