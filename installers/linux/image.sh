# shellcheck shell=bash disable=SC2034,SC2154
# The Linux part of player-image. The game brings every library that the JDK's text and picture code links to.

# Each is a pinned package, and the library that is taken from it.
BUNDLED=(
  libharfbuzz:libharfbuzz.so.0 libfreetype6:libfreetype.so.6 graphite2:libgraphite2.so.3 libglib:libglib-2.0.so.0
  pcre2:libpcre2-8.so.0 libiconv:libiconv.so.2 libpng:libpng16.so.16 libjpeg-turbo:libjpeg.so.8 lcms2:liblcms2.so.2 libzlib:libz.so.1
)
# FreeType's licence is in a package apart from its library.
PACKAGES=("${BUNDLED[@]%:*}" freetype)
# The C++ runtime is left to the system, since its OpenGL driver would not load beside an older one than its own.
EVERY_DESKTOP='^lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+)\.so'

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
    noticed+=("${entry#*:}")
  done
  for entry in "${PACKAGES[@]}"; do
    [[ $entry == libfreetype6 ]] || cp -RL "$(package_folder "$platform" "$entry")/info/licenses" "$image/data/licences/$entry"
  done
}

# A distribution's JDK links to the distribution's libraries, so those that it finds on this machine are taken along.
bundle_system_libraries() {
  local lib=$image/data/java/lib name file package
  ldd "$lib"/lib{fontmanager,javajpeg,lcms,zip}.so | awk '$2 == "=>" && $3 ~ /^\// { print $1, $3 }' | sort -u | while read -r name file; do
    [[ ! -e $lib/$name && ! $name =~ $EVERY_DESKTOP ]] || continue
    cp -L "$file" "$lib/$name"
    package=$(dpkg-query --search "*${file#/usr}" 2>/dev/null | sed 's/:.*//; q') || package=
    if [[ -f /usr/share/doc/$package/copyright ]]; then
      cp "/usr/share/doc/$package/copyright" "$image/data/licences/$package.txt"
      cp "$installers/licences/LGPL-2.1.txt" "$image/data/licences"
    else
      echo "No licence was found for $name. Add it to the game's data/licences before you publish it." >&2
    fi
  done
}

# Java draws no text at all, even in a game's own fonts, unless it finds fontconfig and a font, or else these.
add_last_resort_font() {
  mkdir -p "$image/data/java/lib/fonts"
  cp "$installers/../shared-model/src/main/resources/deckle/fonts/right-to-left.ttf" "$image/data/java/lib/fonts"
  # shellcheck disable=SC2016 # It is Java that fills in $JRE_LIB_FONTS.
  printf '%s\n' version=1 sequence.allfonts=default allfonts.default=last 'filename.last=$JRE_LIB_FONTS/right-to-left.ttf' \
    >"$image/data/java/lib/fontconfig.properties"
}

finish_image() {
  # No game uses these, and they link to more of the system.
  rm -f "$image/data/java"/{bin/keytool,lib/jexec,lib/libjsound.so,lib/libsplashscreen.so}
  if [[ -z $given_jdk ]]; then
    take_relocated_files
    bundle_pinned_libraries
  elif [[ $target == "$(this_target)" ]]; then
    bundle_system_libraries
  fi
  add_last_resort_font
  share_classes
  cp "$installers/linux/locale.sh" "$image/data"
  cp "$installers/linux/launcher.sh" "$image/launcher"
  chmod 755 "$image/launcher"
}
