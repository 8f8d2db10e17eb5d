"""Builds programs for a level of x86-64, whatever machine does the building."""

def _set_level_impl(settings, attr):
    copts = settings["//command_line_option:copt"]
    return {"//command_line_option:copt": copts + ["-march=" + attr.level]}

_set_level = transition(
    implementation = _set_level_impl,
    inputs = ["//command_line_option:copt"],
    outputs = ["//command_line_option:copt"],
)

def _built_for_impl(ctx):
    links = []
    for program in ctx.files.programs:
        link = ctx.actions.declare_file(ctx.attr.level + "/" + program.basename)
        ctx.actions.symlink(output = link, target_file = program)
        links.append(link)
    return DefaultInfo(files = depset(links))

built_for = rule(
    _built_for_impl,
    doc = "LEVEL/NAME for each program, where LEVEL is such as x86-64-v3.",
    attrs = {
        "level": attr.string(mandatory = True),
        "programs": attr.label_list(cfg = _set_level),
    },
)
