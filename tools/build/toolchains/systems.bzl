"""The systems that Basil is built for besides the host."""

# Name: (operating system, processor, zig's target).
SYSTEMS = {
    "linux_arm64": ("linux", "aarch64", "aarch64-linux-musl"),
    "linux_x86_64": ("linux", "x86_64", "x86_64-linux-musl"),
    "macos_arm64": ("macos", "aarch64", "aarch64-macos.11.0"),
    "macos_x86_64": ("macos", "x86_64", "x86_64-macos.11.0"),
    "wasm": ("emscripten", "wasm32", None),
    "windows": ("windows", "x86_64", "x86_64-windows-gnu"),
}
