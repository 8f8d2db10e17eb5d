"""Builds a target for another system, with no flags on the command line."""

_SETTINGS = ["//command_line_option:" + name for name in ("platforms", "extra_toolchains", "copt", "linkopt")]

def _to_system_impl(settings, attr):
    platform = str(Label(":" + attr.system))

    # The other flags of .bazelrc are for the host's compiler.
    warnings = [flag for flag in settings["//command_line_option:copt"] if flag.startswith("-W")]
    return dict(zip(_SETTINGS, [[platform], [platform + "_toolchain"], warnings, []]))

_to_system = transition(implementation = _to_system_impl, inputs = ["//command_line_option:copt"], outputs = _SETTINGS)

def _cross_built_impl(ctx):
    ctx.actions.symlink(output = ctx.outputs.out, target_file = ctx.file.program)

_cross_built = rule(
    _cross_built_impl,
    attrs = {
        "out": attr.output(),
        "program": attr.label(cfg = _to_system, allow_single_file = True),
        "system": attr.string(),
    },
)

def cross_built(name, program, system, out, **kwargs):
    """The file `out`, which is `program` built for one of SYSTEMS. `//...` leaves it out."""
    _cross_built(name = name, program = program, system = system, out = out, tags = ["manual"], **kwargs)
