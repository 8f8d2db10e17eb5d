package(default_visibility = ["//visibility:public"])

alias(
    name = "licence",
    actual = "COPYING",
)

# For Windows alone, and only what reads .zip.
cc_library(
    name = "libarchive",
    srcs = ["libarchive/archive_%s.c" % name for name in """
acl check_magic cmdline cryptor entry entry_sparse entry_xattr hmac options ppmd8 random rb read read_add_passphrase
read_support_filter_bzip2 read_support_filter_program read_support_filter_xz
read_support_format_empty read_support_format_raw read_support_format_zip string
string_sprintf util virtual windows
""".strip().replace("\n", " ").split(" ")] + ["libarchive/filter_fork_windows.c"],
    hdrs = glob(["libarchive/*.h"]) + ["contrib/android/config/windows_host.h"],
    copts = [
        "-w",
        "-DPLATFORM_CONFIG_H='\"contrib/android/config/windows_host.h\"'",
    ],
    defines = ["LIBARCHIVE_STATIC"],
    includes = ["libarchive"],
    linkopts = ["-lbcrypt"],
    local_defines = [
        "HAVE_LIBZSTD",
        "HAVE_ZLIB_H",
        "HAVE_ZSTD_H",
        "__LIBARCHIVE_CONFIG_H_INCLUDED",
    ],
    deps = [
        "@basil_zlib//:zlib",
        "@basil_zstd//:zstd",
    ],
)
