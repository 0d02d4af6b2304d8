// IVRSystem: the optics, and events.
#include "stand_in.h"

enum { QUIT = 700, EVENT_SIZE = 60 };

typedef struct { const float *corners; uint32_t triangles; } HiddenArea;

static bool told_to_quit;

static void recommended_size(uint32_t *width, uint32_t *height) {
  *width = value_of("size")[0];
  *height = value_of("size")[1];
}

// As in OpenVR, what is called the top is the bottom.
static void raw_projection(int eye, float *left, float *right, float *top, float *bottom) {
  const float *edges = value_of("edges/%d", eye);
  *left = edges[0];
  *right = edges[1];
  *top = edges[2];
  *bottom = edges[3];
}

static Matrix eye_to_head(int eye) { return pose_of(eye ? "eye/1" : "eye/0").matrix; }

static HiddenArea hidden_area(int eye, int kind) {
  REQUIRE(kind == 0, "the hidden area is not the standard one");
  const float *corners = value_of("hidden/%d", eye);
  return (HiddenArea) {corners, corners ? 2 : 0};
}

static bool poll_event(uint32_t *event, uint32_t size) {
  REQUIRE(size == EVENT_SIZE, "an event has the wrong size");
  REQUIRE(stage == MANIFEST_SET || stage == SUBMITTED, "events were polled before the manifest, or with a frame unfinished");
  memset(event, 0, size);
  *event = next_event();
  told_to_quit |= *event == QUIT;
  if (!*event) stage = DRAINED;
  return *event;
}

static void acknowledge_quit(void) {
  REQUIRE(told_to_quit, "a quit was acknowledged that nobody asked for");
  note("acknowledged");
  stage = ACKNOWLEDGED;
}

void fill_system(void **table) {
  table[0] = recommended_size;
  table[2] = raw_projection;
  table[4] = eye_to_head;
  table[29] = poll_event;
  table[32] = hidden_area;
  table[43] = acknowledge_quit;
}
