# shellcheck shell=bash
# The compiler and the libraries that a build needs, from Debian or from conda-forge.

# need_debian_libraries BAZEL_ARGUMENT...
need_debian_libraries() {
  need_packages \
    clang-19:/usr/bin/clang-19 \
    lld-19:/usr/bin/ld.lld-19 \
    libclang-rt-19-dev:/usr/lib/llvm-19/lib/clang/19/lib/linux \
    pkg-config:/usr/bin/pkg-config \
    protobuf-compiler:/usr/bin/protoc \
    libprotobuf-dev:/usr/include/google/protobuf/message.h \
    libabsl-dev:/usr/include/absl/base/config.h \
    libgtest-dev:/usr/include/gtest/gtest.h \
    libgmock-dev:/usr/include/gmock/gmock.h \
    libbenchmark-dev:/usr/include/benchmark/benchmark.h \
    libarchive-dev:/usr/include/archive.h \
    libacl1-dev:/usr/include/sys/acl.h \
    libbz2-dev:/usr/include/bzlib.h \
    liblz4-dev:/usr/include/lz4.h \
    liblzma-dev:/usr/include/lzma.h \
    libxml2-dev:/usr/include/libxml2 \
    libzstd-dev:/usr/include/zstd.h \
    nettle-dev:/usr/include/nettle \
    libfathom-dev:/usr/include/tbprobe.h \
    libhwy-dev:/usr/include/hwy/highway.h \
    nlohmann-json3-dev:/usr/include/nlohmann/json.hpp \
    zip:/usr/bin/zip \
    zlib1g-dev:/usr/include/zlib.h

  need_npm

  if [[ " $* " == *" --config"[=\ ]"gcc "* ]]; then
    need_packages g++:/usr/bin/g++ binutils-gold:/usr/bin/ld.gold
  fi
}

# Change the number along with the packages, so that they are installed afresh.
# shellcheck disable=SC2154 # From install.sh.
conda_libraries=$cache/libraries-2

# Also writes the Bazel flags that use them.
need_conda_libraries() {
  local prefix=$conda_libraries
  [[ ! -e $prefix/bazelrc ]] || return 0

  say "installing Clang and the libraries into $prefix"
  conda_install "$prefix" clangxx=19 lld=19 compiler-rt=19 nodejs=22 pkg-config zip zlib nlohmann_json=3 gmock=1.17 \
    libabseil=20260526 libprotobuf=7.35 benchmark=1.9 libarchive=3.8 libhwy=1.4 ||
    give_up "could not install the libraries; without apt-get, that needs micromamba, mamba or conda"
  ln -sf "$prefix"/bin/*-conda-linux-gnu-ar "$prefix/bin/ar"
  ln -sf "$prefix"/bin/*-conda-linux-gnu-ld "$prefix/bin/ld"
  echo '-isystem <CFGDIR>/../include' >"$prefix/bin/clang.cfg"
  cat >"$prefix/bazelrc" <<END
common "--repo_env=CC=$prefix/bin/clang" "--repo_env=PATH=$prefix/bin:/usr/bin:/bin" "--repo_env=CONDA_LIBRARIES=$prefix"
build "--action_env=PATH=$prefix/bin:/usr/bin:/bin" "--linkopt=-Wl,-rpath,$prefix/lib"
END
}
