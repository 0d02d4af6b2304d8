// A strict stand-in for a VR runtime, which Valve's real loader opens. It plays a script, and logs whatever a real
// runtime would refuse. Its layouts and numbers are those of OpenVR 2.5.1 on Linux.
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NAME 256
#define COUNT(array) ((int) (sizeof(array) / sizeof *(array)))

typedef struct { float cell[12]; } Matrix;
typedef struct { Matrix matrix; float speeds[6]; int result; bool valid, connected; } DevicePose;

// Where a frame has got to. Each step must follow the one before it.
typedef enum { STOPPED, STARTED, MANIFEST_SET, DRAINED, POSED, UPDATED, SUBMITTED, ACKNOWLEDGED } Stage;
extern Stage stage;

// runtime.c
void note(const char *format, ...);
#define REQUIRE(holds, ...) ((holds) ? true : (note("violation: " __VA_ARGS__), false))
FILE *open_in(const char *variable, const char *name, const char *mode);

// script.c
void script_start(void);
void script_advance(void);
// The numbers that the script has set for a key, or null.
const float *value_of(const char *format, ...);
DevicePose pose_of(const char *key);
int next_event(void);

// json.c: a file as a list of its texts, each under a key such as "actions[2].name".
typedef struct { int count; struct { char key[NAME], text[NAME]; } entry[256]; } Json;
bool json_read(const char *file, Json *into);
const char *json_text(const Json *json, const char *format, ...);

// manifest.c
typedef struct { char path[NAME], action[NAME]; } Binding;
extern Json manifest;
extern Binding bindings[64];
extern int binding_count;
void manifest_read(const char *file);
const char *type_of_action(const char *name);

void fill_system(void **table);
void fill_compositor(void **table);
void fill_input(void **table);
