#!/bin/sh
# Starts the installed studio, or one of its commands.
self=$(readlink -f -- "$0")
lib=${self%/*/*}/lib
home=$lib/app
# shellcheck source=installers/linux/locale.sh
. "$home/locale.sh"
if [ "${1:-studio}" = studio ]; then
  export FONTCONFIG_FILE="${FONTCONFIG_FILE:-$home/studio-fonts.conf}"
fi
terminal=false
[ ! -t 2 ] || terminal=true
exec "$lib/runtime/bin/java" "-Ddeckle.home=$home" "-Ddeckle.terminal=$terminal" \
  "-Duser.language=$language" "-Duser.country=$country" -jar "$home/studio.jar" "$@"
