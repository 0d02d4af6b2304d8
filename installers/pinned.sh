# shellcheck shell=bash
# Fetches the packages in pinned.txt into the user's cache. Sourced after system.sh, with $installers set.
# Like everything that builds an image, it must run on the bash 3 of macOS and under Git Bash.

case $OSTYPE in
  darwin*) package_cache=$HOME/Library/Caches ;;
  msys* | cygwin*) package_cache=$(cygpath -u "$LOCALAPPDATA") ;;
  *) package_cache=${XDG_CACHE_HOME:-$HOME/.cache} ;;
esac
package_cache=$package_cache/deckle/packages

# Prints the SHA-256 of the standard input.
digest() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -c 1-64
}

# locked FILE COMMAND...: runs the command while no other process holds the file. A dead one's lock is taken over.
locked() {
  local lock=$1 holder status told=''
  shift
  mkdir -p "${lock%/*}" || fail "${lock%/*} cannot be written to."
  [[ -w ${lock%/*} ]] || fail "${lock%/*} cannot be written to."
  until (set -o noclobber && echo $$ >"$lock") 2>/dev/null; do
    holder=$(cat "$lock" 2>/dev/null) || holder=
    [[ -n $told ]] || echo "Waiting for another build, which holds $lock." >&2
    told=yes
    sleep 1
    if ! kill -0 "$holder" 2>/dev/null && [[ $(cat "$lock" 2>/dev/null) == "$holder" ]]; then rm -f "$lock"; fi
  done
  set +e
  (
    set -e
    "$@"
  )
  status=$?
  set -e
  rm -f "$lock"
  return $status
}

# pin PLATFORM NAME: prints the version, the build and the SHA-256.
pin() {
  # shellcheck disable=SC2154
  tr -d '\r' <"$installers/pinned.txt" | sed -n "s/^$1 $2 //p"
}

# package_folder PLATFORM NAME: prints where the package lies once it is fetched.
package_folder() {
  echo "$package_cache/$1-$2-$(pin "$1" "$2" | awk '{ print $1 "-" substr($3, 1, 12) }')"
}

# need_fetchable PLATFORM NAME...: fails unless each package is cached or can be asked for.
need_fetchable() {
  local platform=$1 name
  shift
  for name in "$@"; do
    [[ -n $(pin "$platform" "$name") ]] || fail "No $name is pinned for $platform. Give a JDK for that system with --jdk."
    [[ -d $(package_folder "$platform" "$name") ]] || command -v micromamba >/dev/null ||
      fail "The player's Java runtime has not been fetched yet, which needs micromamba. Install micromamba, or give a JDK for that system with --jdk."
  done
}

# fetch PLATFORM NAME...: afterwards each package_folder is whole and checked.
fetch() {
  local platform=$1 name
  need_fetchable "$@"
  shift
  for name in "$@"; do
    if [[ ! -d $(package_folder "$platform" "$name") ]]; then
      locked "$package_cache/lock" download "$platform" "$@"
      return
    fi
  done
}

# A package is renamed into place only once it is checked, so a broken download leaves nothing that looks whole.
download() {
  local platform=$1 work=$package_cache/download name version build sum archive names=() specs=()
  shift
  for name in "$@"; do
    [[ ! -d $(package_folder "$platform" "$name") ]] || continue
    read -r version build sum <<<"$(pin "$platform" "$name")"
    names+=("$name")
    specs+=("$name=$version=$build")
  done
  ((${#names[@]})) || return 0

  echo "Fetching ${names[*]} for $platform. This is needed only once." >&2
  rm -rf "$work"
  trap 'rm -rf "$package_cache/download"' EXIT
  CONDA_PKGS_DIRS=$work/packages micromamba create --yes --quiet --root-prefix "$work/root" --prefix "$work/unused" \
    --download-only --no-deps --override-channels -c conda-forge --platform "$platform" "${specs[@]}" >&2 </dev/null ||
    fail "The player's Java runtime could not be fetched. Check the connection and try again, or give a JDK with --jdk."
  for name in "${names[@]}"; do
    read -r version build sum <<<"$(pin "$platform" "$name")"
    archive=$(find "$work/packages" -type f -name "$name-$version-$build.conda")
    [[ -f $archive && $(digest <"$archive") == "$sum" ]] ||
      fail "The $name that was fetched is not the pinned one, so it was thrown away. Try again, or give a JDK with --jdk."
    mv "${archive%.conda}" "$(package_folder "$platform" "$name")"
  done
}

# conda_platform TARGET
conda_platform() {
  case $1 in
    linux-x64) echo linux-64 ;;
    windows-x64) echo win-64 ;;
    macos-x64) echo osx-64 ;;
    macos-arm64) echo osx-arm64 ;;
  esac
}

# pinned_jdk TARGET: prints the home of the target's JDK, which `fetch PLATFORM openjdk` brings.
pinned_jdk() {
  local folder
  folder=$(package_folder "$(conda_platform "$1")" openjdk)
  if [[ $1 == windows-* ]]; then echo "$folder/Library/lib/jvm"; else echo "$folder/lib/jvm"; fi
}

# Prints the target that this machine is.
this_target() {
  local machine
  case $(uname -m) in
    x86_64) machine=x64 ;;
    aarch64) machine=arm64 ;;
    *) machine=$(uname -m) ;;
  esac
  case $OSTYPE in
    darwin*) echo "macos-$machine" ;;
    msys* | cygwin*) echo "windows-$machine" ;;
    *) echo "linux-$machine" ;;
  esac
}

# release JDK KEY
release() {
  sed -n "s/^$2=\"\(.*\)\".*/\1/p" "$1/release" 2>/dev/null || true
}

# The target that a JDK is for.
target_of() {
  case $(release "$1" OS_NAME)-$(release "$1" OS_ARCH) in
    Linux-x86_64 | Linux-amd64) echo linux-x64 ;;
    Windows-x86_64 | Windows-amd64) echo windows-x64 ;;
    Darwin-x86_64) echo macos-x64 ;;
    Darwin-aarch64) echo macos-arm64 ;;
  esac
}
