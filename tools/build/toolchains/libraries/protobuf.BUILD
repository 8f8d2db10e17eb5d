load("@basil//tools/build/toolchains:amalgamate.bzl", "joined_sources")

package(default_visibility = ["//visibility:public"])

alias(
    name = "licence",
    actual = "LICENSE",
)

# The lite runtime, which is all that the engine needs.
JOINED = ["src/google/protobuf/%s.cc" % name for name in """
any_lite arena arenastring arenaz_sampler extension_set generated_enum_util generated_message_tctable_lite
generated_message_util implicit_weak_message inlined_string_field io/coded_stream io/strtod io/zero_copy_stream
io/zero_copy_stream_impl_lite map message_lite parse_context repeated_field repeated_ptr_field stubs/stringpiece
stubs/stringprintf stubs/structurally_valid stubs/strutil wire_format_lite
""".strip().replace("\n", " ").split(" ")]

joined_sources(
    name = "joined",
    srcs = JOINED,
    after_each = "\n#ifdef PROTOBUF_VERSION\n#include <google/protobuf/port_undef.inc>\n#endif",
)

cc_library(
    name = "protobuf",
    srcs = [":joined"] + ["src/google/protobuf/%s.cc" % name for name in [
        "io/io_win32",
        "io/zero_copy_stream_impl",
        "stubs/common",
        "stubs/int128",
        "stubs/status",
    ]],
    hdrs = glob([
        "src/**/*.h",
        "src/**/*.inc",
    ]),
    copts = [
        "-O2",
        "-w",
    ],
    includes = ["src"],
    textual_hdrs = JOINED,
    alwayslink = True,
)
