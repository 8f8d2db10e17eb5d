cc_library(
    name = "models",
    srcs = ["models.cc"],
    hdrs = ["models.h"],
    visibility = ["//:eval_users"],
    deps = [
        "//eval",
        "//eval/handcrafted",
        "//eval/handcrafted:pesto",
        "//eval/handcrafted:weights",
    ],
)
