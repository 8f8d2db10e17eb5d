alias(
    name = "basil",
    actual = "//engine:basil",
)

# Each layer may be used by the layers below it; see docs/design.md.

package_group(
    name = "tools",
    packages = ["//tools/..."],
)

package_group(
    name = "programs",
    includes = [":tools"],
    packages = [
        "//datagen/...",
        "//engine",
        "//engine/wasm",
    ],
)

package_group(
    name = "search_users",
    includes = [":programs"],
    packages = [
        "//engine/arena/...",
        "//engine/openings",
        "//engine/skill",
        "//engine/uci",
    ],
)

package_group(
    name = "eval_users",
    includes = [":search_users"],
    packages = [
        "//engine/search",
        "//eval/...",
    ],
)

package_group(
    name = "everything",
    packages = ["//..."],
)

# Other workspaces may use the library's targets. Inside this one, the layers hold.
package_group(
    name = "outsiders",
    packages = [
        "-//...",
        "public",
    ],
)

filegroup(
    name = "manual",
    srcs = glob([
        "*.md",
        "docs/*",
    ]),
    visibility = ["//tools/package:__pkg__"],
)
