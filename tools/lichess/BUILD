exports_files([
    "basil-lichess.service",
    "config.yml",
])

sh_test(
    name = "config_test",
    size = "small",
    srcs = ["config_test.sh"],
    data = [
        "config.yml",
        "//engine:basil",
    ],
)
