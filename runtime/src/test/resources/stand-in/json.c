// Reads as much of JSON as manifests and bindings need: objects, arrays, and texts with no escapes.
#include "stand_in.h"
#include <stdarg.h>

static bool takes(FILE *file, char wanted) {
  char next = 0;
  if (fscanf(file, " %c", &next) == 1 && next != wanted) ungetc(next, file);
  return next == wanted;
}

static bool read_text(FILE *file, char *text) {
  return takes(file, '"') && fscanf(file, "%255[^\"\\]", text) == 1 && takes(file, '"');
}

static bool read_value(FILE *file, const char *key, Json *into) {
  char name[NAME], inner[2 * NAME + 2];
  bool object = takes(file, '{');
  if (!object && !takes(file, '[')) {
    if (into->count == COUNT(into->entry) || strlen(key) >= NAME) return false;
    strcpy(into->entry[into->count].key, key);
    return read_text(file, into->entry[into->count++].text);
  }
  int index = 0;
  do {
    if (object && !(read_text(file, name) && takes(file, ':'))) return false;
    if (object) snprintf(inner, sizeof inner, "%s%s%s", key, *key ? "." : "", name);
    else snprintf(inner, sizeof inner, "%s[%d]", key, index++);
    if (!read_value(file, inner, into)) return false;
  } while (takes(file, ','));
  return takes(file, object ? '}' : ']');
}

bool json_read(const char *path, Json *into) {
  FILE *file = fopen(path, "r");
  into->count = 0;
  bool sound = file && read_value(file, "", into);
  if (file) fclose(file);
  return sound;
}

// Empty where there is none.
const char *json_text(const Json *json, const char *format, ...) {
  char key[NAME];
  va_list rest;
  va_start(rest, format);
  vsnprintf(key, sizeof key, format, rest);
  va_end(rest);
  for (int i = 0; i < json->count; i++) {
    if (strcmp(json->entry[i].key, key) == 0) return json->entry[i].text;
  }
  return "";
}
