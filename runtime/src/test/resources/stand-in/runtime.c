// What the loader asks for: the core object, and through it the tables of functions.
#include "stand_in.h"
#include <stdarg.h>

enum { INTERFACE_NOT_FOUND = 105, HMD_NOT_FOUND = 108, SCENE_APPLICATION = 1 };

Stage stage;

FILE *open_in(const char *variable, const char *name, const char *mode) {
  char path[4096];
  snprintf(path, sizeof path, "%s/%s", getenv(variable), name);
  return fopen(path, mode);
}

void note(const char *format, ...) {
  FILE *log = open_in("VR_LOG_PATH", "log.txt", "a");
  va_list rest;
  va_start(rest, format);
  vfprintf(log, format, rest);
  va_end(rest);
  fputc('\n', log);
  fclose(log);
}

static int init(void *self, int kind, const char *startup) {
  REQUIRE(stage == STOPPED && kind == SCENE_APPLICATION, "started twice, or not as a scene");
  script_start();
  if (value_of("unplugged")) return HMD_NOT_FOUND;
  stage = STARTED;
  note("started");
  return 0;
}

static void cleanup(void *self) {
  if (stage != STOPPED) note("shut down");
  stage = STOPPED;
}

static void unexpected(void) {
  note("violation: a function was called that the stand-in does not have");
  abort();
}

static void *table_of(void *self, const char *name, int *error) {
  static struct { const char *name; void (*fill)(void **); void *slots[64]; } tables[] = {
    {"FnTable:IVRSystem_022", fill_system, {0}},
    {"FnTable:IVRCompositor_028", fill_compositor, {0}},
    {"FnTable:IVRInput_010", fill_input, {0}},
  };
  for (int i = 0; i < COUNT(tables); i++) {
    if (strcmp(name, tables[i].name) == 0) {
      for (int slot = 0; slot < COUNT(tables[i].slots); slot++) tables[i].slots[slot] = unexpected;
      tables[i].fill(tables[i].slots);
      *error = 0;
      return tables[i].slots;
    }
  }
  note("violation: %s was asked for, and some runtimes abort on what they do not have", name);
  *error = INTERFACE_NOT_FOUND;
  return NULL;
}

static int is_version_valid(void *self, const char *name) { return 0; }
static bool is_present(void *self) { return true; }
static const char *describe(void *self, int error) { return "The stand-in refuses."; }

void *VRClientCoreFactory(const char *name, int *error) {
  static void *functions[] = {init, cleanup, is_version_valid, table_of, is_present, describe, describe};
  static void **core = functions;
  *error = strcmp(name, "IVRClientCore_003") == 0 ? 0 : INTERFACE_NOT_FOUND;
  return *error ? NULL : &core;
}
