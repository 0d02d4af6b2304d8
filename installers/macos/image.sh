# shellcheck shell=bash disable=SC2034,SC2154
# The macOS part of player-image. Export puts the launcher and the data into a bundle. It has not been tried on a Mac.

PACKAGES=()

is_own_jar() {
  case $target in
    macos-arm64) [[ $1 == *-natives-macos-arm64.jar || $1 == Libbulletjme-MacOSX_ARM64-* ]] ;;
    *) [[ $1 == *-natives-macos.jar || $1 == Libbulletjme-MacOSX64-* ]] ;;
  esac
}

finish_image() {
  rm -f "$image/data/java/bin/keytool"
  share_classes
  cp "$installers/macos/launcher.sh" "$image/launcher"
  chmod 755 "$image/launcher"
}
