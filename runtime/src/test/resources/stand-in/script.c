// The script has a command on each line: "set KEY NUMBERS", "unset KEY", "event NUMBER" or "wait FRAMES".
#include "stand_in.h"
#include <stdarg.h>

enum { RUNNING_OK = 200, OUT_OF_RANGE = 201 };

static struct { char key[NAME]; bool set; float numbers[12]; } values[64];
static int events[64], events_queued, events_taken;
static FILE *script;
static int frames_to_wait;

// Its place, or else the first that is free.
static int place_of(const char *key) {
  int i = 0;
  while (values[i].key[0] && strcmp(values[i].key, key) != 0) i++;
  return i;
}

const float *value_of(const char *format, ...) {
  char key[NAME];
  va_list rest;
  va_start(rest, format);
  vsnprintf(key, sizeof key, format, rest);
  va_end(rest);
  int i = place_of(key);
  return values[i].set ? values[i].numbers : NULL;
}

// One that is not set is full of nonsense, as a real one may be.
DevicePose pose_of(const char *key) {
  const float *cells = value_of("%s", key);
  DevicePose pose = {.result = cells ? RUNNING_OK : OUT_OF_RANGE, .valid = cells, .connected = true};
  for (int i = 0; i < 12; i++) pose.matrix.cell[i] = cells ? cells[i] : 99;
  return pose;
}

int next_event(void) { return events_taken < events_queued ? events[events_taken++] : 0; }

void script_advance(void) {
  char line[1024], command[16], key[NAME];
  int used;
  if (frames_to_wait > 0) frames_to_wait--;
  // A test may add to the script while it runs.
  clearerr(script);
  while (frames_to_wait == 0 && fgets(line, sizeof line, script) && sscanf(line, "%15s %255s%n", command, key, &used) == 2) {
    if (strcmp(command, "wait") == 0) {
      frames_to_wait = atoi(key);
    } else if (strcmp(command, "event") == 0) {
      events[events_queued++] = atoi(key);
    } else {
      int i = place_of(key);
      char *rest = line + used;
      strcpy(values[i].key, key);
      values[i].set = strcmp(command, "set") == 0;
      // In millionths, since the JVM gives the C library the machine's decimal mark.
      for (int n = 0; n < 12; n++) values[i].numbers[n] = strtol(rest, &rest, 10) / 1e6;
    }
  }
}

// A runtime that is started again goes on where it was.
void script_start(void) {
  if (!script) script = open_in("VR_CONFIG_PATH", "script.txt", "r");
  script_advance();
}
