# shellcheck shell=bash
# Shared by the scripts: moves to the repository's root, and installs what is missing.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export PYTHONDONTWRITEBYTECODE=1

# in_turn COMMAND...: two scripts may run at once, and only one may install at a time.
in_turn() {
  {
    flock 9
    "$@" 9<&-
  } 9<scripts/common.sh
}

is_installed() {
  dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# offered "A|B": prints the first of these packages that the system offers, or else the last.
offered() {
  local name
  for name in ${1//|/ }; do
    [[ $1 != *'|'* || $(LC_ALL=C apt-cache policy "$name") != *'Candidate: '[0-9]* ]] || break
  done
  echo "$name"
}

# need PACKAGE...: installs those of the Debian packages that are not there yet. "A|B" asks for A, or
# for B on a release that has no A.
need() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. Make sure that you have the equivalents of: $*" >&2
    return
  fi
  local package missing=() names=() as_root=()
  for package in "$@"; do
    is_installed "${package%%|*}" || is_installed "$(offered "$package")" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  in_turn "${as_root[@]}" apt-get update -qq
  for package in "${missing[@]}"; do names+=("$(offered "$package")"); done
  in_turn "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${names[@]}" >/dev/null
}

# The libraries that are linked into the program.
LINKED_PACKAGES=(libcmark-gfm-dev libcmark-gfm-extensions-dev libyaml-dev libutf8proc-dev
  libarchive-dev nettle-dev liblzma-dev libzstd-dev liblz4-dev libbz2-dev zlib1g-dev libicu-dev
  libuchardet-dev libhttp-parser-dev libexpat1-dev)
# shellcheck disable=SC2034 # each is for a script of its own, and CI installs them all at once
{
  SANITIZER_PACKAGES=(googletest clang lld libclang-rt-dev libc++-dev libc++abi-dev)
  CROSS_PACKAGES=(g++-{aarch64,i686}-linux-gnu qemu-user)
  MINGW_PACKAGES=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev)
  # Without the preloader, one process in some thousands cannot start: Linux has put its heap at an
  # address that Windows fixes.
  WINE_PACKAGES=(wine 'wine64|wine' 'wine64-preloader|wine' locales nsis zip)
  BROWSER_PACKAGES=(chromium fonts-dejavu-core poppler-utils)
  JUDGE_PACKAGES=("${BROWSER_PACKAGES[@]}" python3-dev libseccomp-dev make time pandoc tidy ghostscript
    dvisvgm latexmk fonts-cmu lmodern texlive-{latex-recommended,latex-extra,fonts-recommended}
    texlive-{plain-generic,luatex,lang-greek,lang-cyrillic})
}

need_build_tools() {
  need g++ cmake ninja-build libfmt-dev nlohmann-json3-dev libkainjow-mustache-dev "${LINKED_PACKAGES[@]}"
}

need_test_tools() {
  need_build_tools
  need libgtest-dev libgmock-dev python3-pytest valgrind strace bubblewrap zip 'p7zip-full|7zip' xz-utils
}

# It is outside the checkout, as CI starts from a clean one.
CI_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/plegma-ci

# record_for NAME PATH...: prints the name of the file that is made when the check NAME passes with
# these files and folders as they are now, on this release of the system.
record_for() {
  local hash
  hash=$(find -L /etc/os-release "${@:2}" -type f -print0 | LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum) || return
  mkdir -p "$CI_CACHE/passed"
  echo "$CI_CACHE/passed/$1-${hash%% *}"
}

has_passed() {
  [[ -z ${RUN_ALL:-} && -f $1 ]]
}

# In the registry's order.
problem_ids() {
  sed -n 's/^set(PLEGMA_PROBLEMS \(.*\))$/\1/p' src/CMakeLists.txt
}

# python_tools NAME: puts the tools pinned in scripts/requirements-NAME.txt first on PATH.
python_tools() {
  need python3-venv
  local folder="$PWD/build/python-$1" requirements="scripts/requirements-$1.txt"
  if ! cmp -s "$requirements" "$folder/installed.txt"; then
    /usr/bin/python3 -m venv --clear "$folder"
    "$folder/bin/pip" install --quiet --disable-pip-version-check --requirement "$requirements"
    cp "$requirements" "$folder/installed.txt"
  fi
  export PATH="$folder/bin:$PATH"
}

# stage PROGRAM FOLDER [CMAKE_OPTION...]: the program with its notices, as each package has them.
stage() {
  rm -rf "$2"
  install -D --target-directory="$2" "$1"
  cp LICENSE "$2/copyright"
  cmake -DDOC="$2" "${@:3}" -P cmake/notices.cmake
}

# build_wheel STAGE FOLDER [PIP_OPTION...]
build_wheel() {
  python_tools packaging
  pip wheel --quiet --disable-pip-version-check --no-deps --no-build-isolation --wheel-dir "$2" \
    --config-settings=cmake.define.PLEGMA_STAGE="$PWD/$1" "${@:3}" .
}

# Builds the program, and the tests only if this folder was already set up for them.
build_program() {
  need_build_tools
  [[ -f build/release/CMakeCache.txt ]] || set -- -DBUILD_TESTING=OFF "$@"
  build release "$@"
}

# The same for build/windows/plegma.exe.
build_for_windows() {
  scripts/windows-libraries
  [[ -f build/windows/CMakeCache.txt ]] || set -- -DBUILD_TESTING=OFF "$@"
  build windows "$@"
}

build_tests_for_windows() {
  need googletest
  build_for_windows -DBUILD_TESTING=ON -DPLEGMA_WERROR=ON
  cmake --build build/windows --target plegma_tests --parallel "$(nproc)"
}

# build PRESET [CMAKE_OPTION...]
build() {
  cmake --preset "$@" --log-level=WARNING
  cmake --build --preset "$1" --parallel "$(nproc)"
}
