# shellcheck shell=bash disable=SC2034,SC2154
# The Linux part of player-image. The game brings every library that the JDK's text and picture code links to.

# Each is a pinned package, and the library that is taken from it.
BUNDLED=(
  libharfbuzz:libharfbuzz.so.0 libfreetype6:libfreetype.so.6 graphite2:libgraphite2.so.3 libglib:libglib-2.0.so.0
  pcre2:libpcre2-8.so.0 libiconv:libiconv.so.2 libpng:libpng16.so.16 libjpeg-turbo:libjpeg.so.8 lcms2:liblcms2.so.2 libzlib:libz.so.1
)
# FreeType's licence is in a package apart from its library.
PACKAGES=("${BUNDLED[@]%:*}" freetype)

is_own_jar() {
  [[ $1 == *-natives-linux.jar || $1 == Libbulletjme-Linux64-* ]]
}

# The files in conda-forge's modules still look for libraries in the folder that they were built in. Its own copies do not.
take_relocated_files() {
  local file
  (cd "$image/data/java" && find bin lib -type f \( -name '*.so' -o -name java -o -name jspawnhelper \)) | while read -r file; do
    cp "$jdk/$file" "$image/data/java/$file"
  done
}

bundle_pinned_libraries() {
  local entry folder files
  for entry in "${BUNDLED[@]}"; do
    folder=$(package_folder "$platform" "${entry%:*}")
    # The file with the whole version in its name, since Windows cannot unpack the links to it.
    files=("$folder/lib/${entry#*:}".*)
    cp "${files[0]}" "$image/data/java/lib/${entry#*:}"
  done
  for entry in "${PACKAGES[@]}"; do
    [[ $entry == libfreetype6 ]] || cp -RL "$(package_folder "$platform" "$entry")/info/licenses" "$image/data/licences/$entry"
  done
}

finish_image() {
  # No game uses these, and they link to more of the system.
  rm -f "$image/data/java"/{bin/keytool,lib/jexec,lib/libjsound.so,lib/libsplashscreen.so}
  if [[ -z $given_jdk ]]; then
    take_relocated_files
    bundle_pinned_libraries
  fi
  cp "$installers/linux/locale.sh" "$image/data"
  cp "$installers/linux/launcher.sh" "$image/launcher"
  chmod 755 "$image/launcher"
}
