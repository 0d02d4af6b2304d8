# shellcheck shell=bash disable=SC2034,SC2154
# The studio's packages for Linux: a .deb and a .tar.gz.

NAME=deckle
APP=deckle
APP_HOME=deckle/lib/app
ICON=$checkout/studio/src/main/resources/deckle/icon.png

need_packagers() {
  need_packages dpkg:dpkg-deb fakeroot:fakeroot
  { command -v dpkg-deb && command -v fakeroot; } >/dev/null || fail "Making a .deb needs dpkg-deb and fakeroot."
}

# The studio loads GTK, and so must use the system's FreeType, HarfBuzz and GLib. It brings only what GTK does not.
finish_java() {
  local file
  rm -f "$1"/{bin/keytool,lib/jexec,lib/libjsound.so,lib/libsplashscreen.so}
  find "$installers/target/$host/data/java/lib" \( -name 'libjpeg.so.*' -o -name 'liblcms2.so.*' \) -exec cp {} "$1/lib" \;
  [[ -z $(given_jdk "$host") ]] || return 0
  # The files in conda-forge's modules still look for libraries in the folder that they were built in.
  (cd "$1" && find bin lib -type f \( -name '*.so' -o -name java -o -name jspawnhelper \)) | while read -r file; do
    cp "$jdk/$file" "$1/$file"
  done
}

# The locale and the fonts must be set before Java starts, which jpackage's launcher cannot do.
finish_app() {
  local home=$work/$APP_HOME
  rm -f "$home/deckle.cfg" "$work/$APP/lib"/{libapplauncher.so,deckle.png}
  install -m 755 "$installers/studio/launcher.sh" "$work/$APP/bin/deckle"
  cp "$installers/linux/locale.sh" "$home"
  cp -R "$checkout/shared-model/src/main/resources/deckle/fonts" "$home"
  sed 's|>\.\./.*/fonts<|>fonts<|' "$installers/linux/studio-fonts.conf" >"$home/studio-fonts.conf"
}

# Makes one file of those that are alike, as most of the two players' jars are.
link_twins() {
  local sum file last=- first
  find "$1" -type f -size +16k -print0 | xargs -0 sha256sum | sort | while read -r sum file; do
    if [[ $sum == "$last" ]]; then ln -f "$first" "$file"; else last=$sum first=$file; fi
  done
}

# jpackage keeps no hard link, and owns no file outside /opt, so its package is opened again to add both.
make_installer() {
  local root=$work/deb resources=$work/resources
  mkdir "$resources"
  cp "$installers/studio/control" "$resources"
  DPKG_DEB_COMPRESSOR_TYPE=none jpackage deb --app-image "$work/$APP" --resource-dir "$resources" --dest "$work/plain"
  dpkg-deb --raw-extract "$work/plain"/*.deb "$root"
  rm -rf "$root"/DEBIAN/{pre,post}{inst,rm} "$root/opt/deckle/share" "$root/opt/deckle/lib"/*.{desktop,png}
  install -D -m 644 "$installers/studio/deckle.desktop" "$root/usr/share/applications/deckle.desktop"
  install -D -m 644 "$ICON" "$root/usr/share/icons/hicolor/256x256/apps/deckle.png"
  install -d "$root/usr/bin" "$root/usr/share/doc/deckle"
  ln -s /opt/deckle/lib/app/licences/NOTICES.txt "$root/usr/share/doc/deckle/copyright"
  ln -s /opt/deckle/bin/deckle "$root/usr/bin/deckle"
  link_twins "$root/opt"
  chmod -R go=rX "$root"
  sed -i "s/^Installed-Size:.*/Installed-Size: $(du -sk "$root" | cut -f 1)/" "$root/DEBIAN/control"
  dpkg-deb --root-owner-group --build "$root" "$1" >/dev/null
}

make_archive() {
  link_twins "$work/$APP"
  tar --create --gzip --owner=0 --group=0 --file "$1.tar.gz" --directory "$work" "$APP"
}
