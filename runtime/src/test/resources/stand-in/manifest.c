// Checks an action manifest against its bindings, and those against what each controller has.
#include "stand_in.h"

// The controller, the part, and for an input its mode and its output; then the type of action that it can drive.
static const char *const PARTS[] = {
  "vive_controller pose/handgrip pose", "vive_controller pose/tip pose", "vive_controller output/haptic vibration",
  "vive_controller input/trigger button click boolean", "vive_controller input/grip button click boolean",
  "vive_controller input/application_menu button click boolean",
  "vive_controller input/trackpad trackpad click boolean", "vive_controller input/trackpad trackpad position vector2",
  "knuckles pose/handgrip pose", "knuckles pose/tip pose", "knuckles output/haptic vibration",
  "knuckles input/trigger button click boolean", "knuckles input/grip grab grab boolean",
  "knuckles input/a button click boolean", "knuckles input/b button click boolean",
  "knuckles input/thumbstick joystick click boolean", "knuckles input/thumbstick joystick position vector2",
};
static const char *const HANDS[] = {"/user/hand/left/", "/user/hand/right/"};

Json manifest;
Binding bindings[64];
int binding_count;

const char *type_of_action(const char *name) {
  for (int i = 0; *json_text(&manifest, "actions[%d].name", i); i++) {
    if (strcmp(json_text(&manifest, "actions[%d].name", i), name) == 0) return json_text(&manifest, "actions[%d].type", i);
  }
  return "";
}

static bool starts(const char *text, const char *start) { return strncmp(text, start, strlen(start)) == 0; }

// The key is such as "bindings./actions/game.sources[0].inputs.click.output".
static void bind(const Json *file, const char *key, const char *action) {
  const char *controller = json_text(file, "controller_type"), *end = strchr(key, ']');
  if (!REQUIRE(end, "%s is in no list", key)) return;
  int length = end + 1 - key;
  const char *path = json_text(file, "%.*s.path", length, key), *hand = HANDS[starts(path, HANDS[1])];
  char output[32] = "", how[NAME] = "", part[4 * NAME], set[NAME] = "";
  if (sscanf(end, "].inputs.%31[^.]", output) == 1) {
    snprintf(how, sizeof how, " %s %s", json_text(file, "%.*s.mode", length, key), output);
  }
  sscanf(key, "bindings.%255[^.]", set);
  if (!REQUIRE(starts(path, hand) && *set && starts(action, set), "%s is not a hand's, or not in its set", key)) return;
  snprintf(part, sizeof part, "%s %s%s %s", controller, path + strlen(hand), how, type_of_action(action));
  bool known = false;
  for (int i = 0; i < COUNT(PARTS); i++) known |= strcmp(PARTS[i], part) == 0;
  REQUIRE(known, "%s cannot be bound to %s", action, part);
  snprintf(bindings[binding_count].path, NAME, "%s%s%s", path, *output ? "/" : "", output);
  strcpy(bindings[binding_count++].action, action);
}

static void read_bindings(const char *manifest_file, int number) {
  static Json file;
  const char *controller = json_text(&manifest, "default_bindings[%d].controller_type", number);
  char path[4096];
  snprintf(path, sizeof path, "%.*s/%s", (int) (strrchr(manifest_file, '/') - manifest_file), manifest_file,
           json_text(&manifest, "default_bindings[%d].binding_url", number));
  REQUIRE(json_read(path, &file), "%s cannot be read", path);
  REQUIRE(strcmp(json_text(&file, "controller_type"), controller) == 0, "%s is not for %s", path, controller);
  int first = binding_count;
  for (int i = 0; i < file.count; i++) {
    if (strstr(file.entry[i].key, ".output")) bind(&file, file.entry[i].key, file.entry[i].text);
  }
  const char *action;
  for (int i = 0; *(action = json_text(&manifest, "actions[%d].name", i)); i++) {
    for (int hand = 0; hand < COUNT(HANDS); hand++) {
      bool met = strcmp(json_text(&manifest, "actions[%d].requirement", i), "optional") == 0;
      for (int b = first; b < binding_count; b++) {
        met |= starts(bindings[b].path, HANDS[hand]) && strcmp(bindings[b].action, action) == 0;
      }
      REQUIRE(met, "%s is not bound on %s of %s", action, HANDS[hand], controller);
    }
  }
  // All are checked, and those of the controllers in the script are kept.
  if (!value_of("controllers/%s", controller)) binding_count = first;
}

void manifest_read(const char *file) {
  if (!REQUIRE(file[0] == '/' && json_read(file, &manifest), "%s is not the absolute path of a manifest", file)) return;
  const char *action;
  for (int i = 0; *(action = json_text(&manifest, "actions[%d].name", i)); i++) {
    char start[2 * NAME];
    bool out = strcmp(type_of_action(action), "vibration") == 0;
    snprintf(start, sizeof start, "%s/%s/", json_text(&manifest, "action_sets[0].name"), out ? "out" : "in");
    REQUIRE(starts(action, start), "%s does not begin with %s", action, start);
    REQUIRE(*json_text(&manifest, "localization[0].%s", action), "%s has no name for people", action);
  }
  binding_count = 0;
  for (int i = 0; *json_text(&manifest, "default_bindings[%d].binding_url", i); i++) read_bindings(file, i);
  REQUIRE(binding_count > 0, "the script's controllers have no bindings");
}
