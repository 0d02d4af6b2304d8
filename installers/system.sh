# shellcheck shell=bash disable=SC2034
# Finds, names and on Debian installs what a machine lacks. Sourced by ./deckle and ./test.

# Each entry is a Debian package, and the library or command that shows it is there.
DESKTOP_PACKAGES=(
  libgtk-3-0:libgtk-3.so.0 libxtst6:libXtst.so.6 libxxf86vm1:libXxf86vm.so.1 libgl1:libGL.so.1
  libglx-mesa0:libGLX_mesa.so.0 libgl1-mesa-dri:mesa-driver libharfbuzz0b:libharfbuzz.so.0
  fontconfig:fc-list fonts-dejavu-core:any-font
)
TEST_PACKAGES=(xvfb:xvfb-run xauth:xauth xdotool:xdotool imagemagick:import gcc:cc binutils:readelf shellcheck:shellcheck gettext:msgfmt unzip:unzip)

fail() {
  echo "deckle: $1" >&2
  exit 1
}

# Prints the feature version of a java command, from its JDK's release file: starting it would be slow.
java_version() {
  local release
  release=$(dirname -- "$(readlink -f -- "$(command -v "$1")")")/../release
  if [[ -f $release ]]; then
    sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$release"
  else
    "$1" -version 2>&1 | sed -n 's/.* version "\([0-9]*\).*/\1/p'
  fi
}

need_tools() {
  local javac=${JAVA_HOME:+$JAVA_HOME/bin/}javac
  command -v "$javac" >/dev/null || fail "A JDK, version 17 or newer, is needed. On Debian: apt-get install default-jdk"
  (($(java_version "${javac%c}") >= 17)) || fail "This JDK is too old. Point JAVA_HOME at version 17 or newer."
  command -v mvn >/dev/null || fail "Maven 3.8.7 or newer is needed. On Debian: apt-get install maven"
}

is_present() {
  case $1 in
    *.so.*) [[ $2 == *"$1 "* ]] ;;
    mesa-driver) compgen -G '/usr/lib*/dri/swrast_dri.so' >/dev/null || compgen -G '/usr/lib/*/dri/swrast_dri.so' >/dev/null ;;
    any-font) [[ -n $(fc-list 2>/dev/null | head -n 1) ]] ;;
    *) command -v "$1" >/dev/null ;;
  esac
}

# Goes on either way: another system may provide the same things in a way that is not seen here.
need_packages() {
  [[ $OSTYPE == linux* ]] || return 0
  local entry answer libraries missing=() as_root=()
  libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) || true
  for entry in "$@"; do
    is_present "${entry#*:}" "$libraries" || missing+=("${entry%%:*}")
  done
  ((${#missing[@]})) || return 0

  echo "These system packages are missing (by their Debian names): ${missing[*]}" >&2
  if ! command -v apt-get >/dev/null; then
    echo "Install their counterparts with this system's package manager." >&2
    return 0
  fi
  if [[ -t 0 && -t 2 ]]; then
    read -r -p "Install them now? [Y/n] " answer || answer=n
    [[ $answer != [nN]* ]] || return 0
    ((EUID == 0)) || as_root=(sudo)
  else
    ((EUID == 0)) || as_root=(sudo --non-interactive)
  fi
  {
    "${as_root[@]}" apt-get update -qq &&
      "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
  } >&2 || echo "They could not be installed. As root, run: apt-get install ${missing[*]}" >&2
}
