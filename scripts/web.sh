# shellcheck shell=bash
# Shared by the scripts that build and check the site. It needs setup.sh.

web_cache=${XDG_CACHE_HOME:-$HOME/.cache}/tetris-web

# use_conda_packages PACKAGE=VERSION...: installs them from conda-forge, once, and sets `tools` to their folder.
use_conda_packages() {
    tools=$web_cache/$(sha256sum <<<"$*" | cut -c -12)
    [[ ! -f $tools/complete ]] || return 0
    local conda
    if ! conda=$(command -v micromamba || command -v mamba || command -v conda); then
        echo "The site's tools come from conda-forge. Install micromamba, mamba or conda, and run this again." >&2
        return 1
    fi
    echo "Installing into $tools: $*" >&2
    rm -rf "$tools"
    "$conda" create --yes --quiet --prefix "$tools" --override-channels --channel conda-forge "$@" >&2
    touch "$tools/complete"
}

# Puts Node and the packages of web/package.json on the PATH. Debian's Node is too old to run TypeScript.
use_node() {
    use_conda_packages nodejs=26.10.0
    # shellcheck disable=SC2154
    PATH=$root/web/node_modules/.bin:$tools/bin:$PATH
    [[ $root/web/node_modules/.package-lock.json -nt $root/web/package-lock.json ]] ||
        npm ci --prefix "$root/web" --silent --no-audit --no-fund --ignore-scripts
}

# Puts Emscripten on the PATH, and sets `emscripten` to its folder. Debian's is too old for our C++.
use_emscripten() {
    # On its own, because Emscripten's package asks for an older one than it works with.
    use_conda_packages binaryen=121
    export EM_BINARYEN_ROOT=$tools
    use_conda_packages emscripten=4.0.9 clang=21.1.8 nodejs=26.10.0
    emscripten=$tools/lib/emscripten-4.0.9
    export EM_LLVM_ROOT=$tools/bin EM_NODE_JS=$tools/bin/node EMSDK_PYTHON=$tools/bin/python
    # The package's own settings name no tools until it has been run once.
    export EM_CONFIG=$tools/empty-settings
    touch -a "$EM_CONFIG"
    PATH=$emscripten:$PATH
}
