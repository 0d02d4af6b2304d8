// IVRInput. The script works the controllers' own parts, and they reach the game only through its bindings.
#include "stand_in.h"

enum { STANDING = 1, INVALID = 3 };

typedef struct { uint64_t set, device, secondary; int32_t padding, priority; } ActiveSet;
typedef struct { bool active; uint64_t origin; bool state, changed; float time; } Digital;
typedef struct { bool active; uint64_t origin; float x, y, z, change[3], time; } Analog;
typedef struct { bool active; uint64_t origin; DevicePose pose; } Posed;

// A handle is the place of its name here. The first is for no handle.
static char names[32][NAME];

static int give_handle(const char *name, bool known, uint64_t *handle) {
  if (!REQUIRE(known, "%s is not in the manifest", name)) return INVALID;
  for (*handle = 1; names[*handle][0] && strcmp(names[*handle], name) != 0; ++*handle) {}
  strcpy(names[*handle], name);
  return 0;
}

static int set_handle(const char *name, uint64_t *handle) {
  return give_handle(name, strcmp(json_text(&manifest, "action_sets[0].name"), name) == 0, handle);
}

static int action_handle(const char *name, uint64_t *handle) { return give_handle(name, *type_of_action(name), handle); }
static int source_handle(const char *name, uint64_t *handle) { return give_handle(name, strstr(name, "/user/hand/") == name, handle); }

static int set_manifest(const char *file) {
  REQUIRE(stage == STARTED, "the manifest was set twice, or late");
  manifest_read(file);
  stage = MANIFEST_SET;
  return 0;
}

static int update(const ActiveSet *sets, uint32_t size, uint32_t count) {
  REQUIRE(stage == POSED, "the actions were not updated once, after the poses");
  REQUIRE(size == sizeof *sets && count == 1 && strcmp(names[sets->set], json_text(&manifest, "action_sets[0].name")) == 0,
          "the active set is wrong");
  stage = UPDATED;
  return 0;
}

// The part that drives an action on a device: one that is in use, if there is one. Null where it is inactive.
static const char *part_for(uint64_t action, const char *type, uint64_t device) {
  REQUIRE(stage == UPDATED, "%s was used outside a frame", names[action]);
  REQUIRE(strcmp(type_of_action(names[action]), type) == 0, "%s is not a %s", names[action], type);
  const char *found = NULL;
  for (int i = 0; i < binding_count && !value_of("off%s", names[device]); i++) {
    const char *path = bindings[i].path;
    if (strcmp(bindings[i].action, names[action]) == 0 && strstr(path, names[device]) == path && (!found || value_of("%s", path))) {
      found = path;
    }
  }
  return found;
}

static int digital(uint64_t action, Digital *data, uint32_t size, uint64_t device) {
  if (!REQUIRE(size == sizeof *data, "digital data has the wrong size")) return INVALID;
  const char *part = part_for(action, "boolean", device);
  *data = (Digital) {.active = part, .state = part && value_of("%s", part)};
  return 0;
}

static int analog(uint64_t action, Analog *data, uint32_t size, uint64_t device) {
  if (!REQUIRE(size == sizeof *data, "analog data has the wrong size")) return INVALID;
  const char *part = part_for(action, "vector2", device);
  const float *at = part ? value_of("%s", part) : NULL;
  *data = (Analog) {.active = part, .x = at ? at[0] : 0, .y = at ? at[1] : 0};
  return 0;
}

static int next_pose(uint64_t action, int origin, Posed *data, uint32_t size, uint64_t device) {
  if (!REQUIRE(size == sizeof *data && origin == STANDING, "a pose has the wrong size or origin")) return INVALID;
  const char *part = part_for(action, "pose", device);
  *data = (Posed) {.active = part, .pose = pose_of(part ? part : "nothing")};
  return 0;
}

static int vibrate(uint64_t action, float delay, float seconds, float hertz, float strength, uint64_t device) {
  REQUIRE(delay >= 0 && seconds >= 0 && hertz > 0 && strength >= 0 && strength <= 1, "a vibration is out of range");
  if (part_for(action, "vibration", device)) note("vibrated %s", names[device]);
  return 0;
}

void fill_input(void **table) {
  table[0] = set_manifest;
  table[1] = set_handle;
  table[2] = action_handle;
  table[3] = source_handle;
  table[4] = update;
  table[5] = digital;
  table[6] = analog;
  table[8] = next_pose;
  table[21] = vibrate;
}
