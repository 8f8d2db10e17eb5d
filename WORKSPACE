workspace(name = "basil")

load("//tools/build:repositories.bzl", "basil_repositories")

basil_repositories()
