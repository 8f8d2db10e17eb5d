"""Describes a Clang-like cross compiler to Bazel."""

load("@bazel_tools//tools/build_defs/cc:action_names.bzl", "ACTION_NAMES")
load("@bazel_tools//tools/cpp:cc_toolchain_config_lib.bzl", "action_config", "feature", "flag_group", "flag_set", "tool", "variable_with_value")

_LINK_INPUTS = [
    "linker_param_file",
    "output_execpath_flags",
    "libraries_to_link",
    "user_link_flags",
]
_COMPILE_INPUTS = [
    "user_compile_flags",
    "compiler_input_flags",
    "compiler_output_flags",
]

def _linking_without_archives():
    """zig's linker for macOS crashes on Bazel's .lo archives, so it is given their objects."""

    def of_type(name, **kwargs):
        return flag_group(expand_if_equal = variable_with_value("libraries_to_link.type", name), **kwargs)

    objects = flag_group(iterate_over = "libraries_to_link", flag_groups = [
        of_type("object_file", flags = ["%{libraries_to_link.name}"]),
        of_type("object_file_group", flags = ["%{libraries_to_link.object_files}"], iterate_over = "libraries_to_link.object_files"),
    ])
    return [
        feature("supports_start_end_lib", enabled = True),
        feature("libraries_to_link", flag_sets = [flag_set([ACTION_NAMES.cpp_link_executable], flag_groups = [objects])]),
    ]

def _config_impl(ctx):
    def action(name, program, implies):
        # Both compilers build their own runtime libraries into a cache, which a sandbox would not keep.
        path = "%s/%s" % (ctx.label.name.removesuffix("_config"), program)
        return action_config(name, enabled = True, implies = implies, tools = [tool(path, execution_requirements = ["no-sandbox"])])

    def flags(name, actions, words):
        return feature(name, enabled = True, flag_sets = [flag_set(actions, flag_groups = [flag_group(words)])])

    return cc_common.create_cc_toolchain_config_info(
        ctx = ctx,
        toolchain_identifier = ctx.label.name,
        target_system_name = ctx.label.name,
        target_cpu = "unknown",
        target_libc = "unknown",
        compiler = "clang",
        cxx_builtin_include_directories = [ctx.attr.prefix],
        action_configs = [
            action(ACTION_NAMES.c_compile, "cc", _COMPILE_INPUTS),
            action(ACTION_NAMES.cpp_compile, "c++", _COMPILE_INPUTS),
            action(ACTION_NAMES.cpp_link_executable, "c++", _LINK_INPUTS),
            action(ACTION_NAMES.cpp_link_static_library, "ar", ["archiver_flags", "linker_param_file"]),
        ],
        features = [
            flags("compile_flags", [ACTION_NAMES.c_compile, ACTION_NAMES.cpp_compile], ctx.attr.copts),
            flags("link_flags", [ACTION_NAMES.cpp_link_executable], ctx.attr.linkopts),
        ] + (_linking_without_archives() if ctx.label.name.startswith("macos") else []),
    )

_config = rule(
    _config_impl,
    attrs = {"copts": attr.string_list(), "linkopts": attr.string_list(), "prefix": attr.string()},
    provides = [CcToolchainConfigInfo],
)

# libc++ keeps std::jthread behind a switch.
_COPTS = ["-iquote.", "--system-header-prefix=absl/", "--system-header-prefix=hwy/", "-O3", "-g0", "-DNDEBUG", "-D_LIBCPP_ENABLE_EXPERIMENTAL", "-ffunction-sections", "-fdata-sections", "-fno-stack-protector", "-fomit-frame-pointer"]

# Every thread needs room for the longest line.
_STACK_BYTES = 8 << 20

_FLAGS = {
    "emscripten": (["-msimd128"], ["-O3", "-sSTACK_SIZE=%d" % _STACK_BYTES, "-sALLOW_MEMORY_GROWTH"]),
    "linux": (["-fno-pic"], ["-O3", "-s", "-static", "-Wl,--gc-sections", "-Wl,-z,stack-size=%d" % _STACK_BYTES]),
    "macos": ([], ["-O3", "-s", "-Wl,-dead_strip"]),
    "windows": (
        ["-fms-extensions", "-DNOMINMAX", "-DNOGDI", "-DWIN32_LEAN_AND_MEAN"],
        ["-O3", "-s", "-Wl,--gc-sections", "-Wl,--stack,%d" % _STACK_BYTES, "-ldbghelp"],
    ),
}

def cross_toolchain(name, os, prefix):
    """A toolchain whose programs are the scripts NAME/cc, NAME/c++ and NAME/ar.

    Args:
      name: One of SYSTEMS.
      os: Its operating system.
      prefix: Where the compiler is installed.
    """
    copts, linkopts = _FLAGS[os]
    _config(name = name + "_config", copts = _COPTS + copts, linkopts = linkopts, prefix = prefix)
    native.filegroup(name = name + "_files", srcs = native.glob([name + "/*"]))
    native.cc_toolchain(
        name = name,
        toolchain_config = name + "_config",
        supports_param_files = False,
        **{kind + "_files": name + "_files" for kind in ["all", "ar", "compiler", "dwp", "linker", "objcopy", "strip"]}
    )
