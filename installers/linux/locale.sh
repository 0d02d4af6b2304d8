# shellcheck shell=sh disable=SC2034
# Java 17 can only open a path with accents under a UTF-8 locale, and the user's may be another or
# not installed. So run under C.UTF-8, and keep their $language and $country to pass on.
wanted=${LC_ALL:-${LC_MESSAGES:-${LANG:-en}}}
wanted=${wanted%%[.@]*}
case $wanted in
  C | POSIX) language=en country= ;;
  *_*) language=${wanted%%_*} country=${wanted#*_} ;;
  *) language=$wanted country= ;;
esac
export LC_ALL=C.UTF-8
