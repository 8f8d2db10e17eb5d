genrule(
    name = "games_module",
    srcs = ["//datagen/format:games.proto"],
    outs = [
        "games_pb2.py",
        "games_pb2.pyi",
    ],
    cmd = "protoc -Idatagen/format --python_out=$(RULEDIR) --pyi_out=$(RULEDIR) $<",
)

# Manual, because it needs Debian's python3-numpy and python3-protobuf.
sh_test(
    name = "examples_test",
    size = "medium",
    srcs = ["examples_test.py"],
    data = [
        "bullet_network.py",
        "games_pb2.py",
        "read_games.py",
        "//datagen",
        "//engine:basil",
        "//testdata:games-v1.pb",
        "//tools/data",
        "//tools/train",
    ],
    tags = ["manual"],
)
