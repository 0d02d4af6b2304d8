// IVRCompositor. Like a real one, it copies what is submitted in the game's own OpenGL context, and tidies nothing after.
#include "stand_in.h"
#include <dlfcn.h>
#include <unistd.h>

enum { STANDING = 1, OPENGL = 1, GAMMA = 1 };
enum {
  TEXTURE_2D = 0xde1, WIDTH = 0x1000, HEIGHT = 0x1001, FORMAT = 0x1003, UNSIGNED_BYTE = 0x1401, RGB = 0x1907, NEAREST = 0x2600,
  COLOUR_BIT = 0x4000, RGBA8 = 0x8058, SRGB8_ALPHA8 = 0x8c43, READ = 0x8ca8, DRAW = 0x8ca9, ATTACHMENT = 0x8ce0
};

typedef struct { uintptr_t handle; int kind, colour_space; } Texture;

// Found by name, so that building this needs no OpenGL headers.
static void *gl_function(const char *name) {
  static void *(*find)(const char *);
  if (!find) find = dlsym(dlopen("libGL.so.1", RTLD_LAZY), "glXGetProcAddress");
  return find(name);
}
#define GL(name, types) ((void (*) types) gl_function("gl" #name))

static bool standing, submitted[2];

static int answer(void) { return value_of("answer") ? value_of("answer")[0] : 0; }

static void set_space(int origin) { standing = origin == STANDING; }

static int wait_for_poses(DevicePose *poses, uint32_t count, DevicePose *later, uint32_t later_count) {
  REQUIRE(stage == DRAINED, "poses were waited for twice in a frame, or with events unread");
  REQUIRE(standing && count > 0, "the poses are not for a standing player");
  stage = POSED;
  submitted[0] = submitted[1] = false;
  script_advance();
  // No faster than a headset, for what the game times by the clock.
  if (value_of("paced")) usleep(1000000 / 90);
  if (answer() == 0) poses[0] = pose_of("/user/head");
  return answer();
}

static void attach(int target, unsigned buffer, unsigned texture) {
  GL(BindFramebuffer, (int, unsigned))(target, buffer);
  GL(FramebufferTexture2D, (int, int, int, unsigned, int))(target, ATTACHMENT, TEXTURE_2D, texture, 0);
}

// Rows of RGB, from the bottom. A game that has left conversion on has its colours decoded by the copy.
static void keep_picture(unsigned texture, int width, int height, const char *name) {
  unsigned copy, buffers[2];
  GL(GenTextures, (int, unsigned *))(1, &copy);
  GL(BindTexture, (int, unsigned))(TEXTURE_2D, copy);
  GL(TexImage2D, (int, int, int, int, int, int, int, int, void *))(TEXTURE_2D, 0, RGBA8, width, height, 0, RGB, UNSIGNED_BYTE, NULL);
  GL(GenFramebuffers, (int, unsigned *))(2, buffers);
  attach(READ, buffers[0], texture);
  attach(DRAW, buffers[1], copy);
  GL(BlitFramebuffer, (int, int, int, int, int, int, int, int, int, int))(0, 0, width, height, 0, 0, width, height, COLOUR_BIT, NEAREST);
  void *pixels = calloc(width * height, 4);
  GL(GetTexImage, (int, int, int, int, void *))(TEXTURE_2D, 0, RGB, UNSIGNED_BYTE, pixels);
  FILE *file = open_in("VR_LOG_PATH", name, "wb");
  fwrite(pixels, 3, width * height, file);
  fclose(file);
  free(pixels);
  GL(DeleteFramebuffers, (int, unsigned *))(2, buffers);
  GL(DeleteTextures, (int, unsigned *))(1, &copy);
}

static int ask_texture(int what) {
  int value = 0;
  GL(GetTexLevelParameteriv, (int, int, int, int *))(TEXTURE_2D, 0, what, &value);
  return value;
}

static int submit(int eye, const Texture *texture, const void *bounds, int flags) {
  REQUIRE(stage == UPDATED && !submitted[eye], "an eye was submitted twice, or before the poses and the actions");
  submitted[eye] = true;
  if (submitted[!eye]) stage = SUBMITTED;
  GL(BindTexture, (int, unsigned))(TEXTURE_2D, texture->handle);
  int width = ask_texture(WIDTH), height = ask_texture(HEIGHT);
  REQUIRE(texture->kind == OPENGL && !bounds && !flags, "a texture is not a whole one of OpenGL's");
  REQUIRE(texture->colour_space == GAMMA && ask_texture(FORMAT) == SRGB8_ALPHA8, "a texture is not marked as sRGB");
  REQUIRE(width == value_of("size")[0] && height == value_of("size")[1], "a texture is not of the recommended size");
  if (value_of("picture")) {
    char name[NAME];
    snprintf(name, sizeof name, "picture-%d-%d.rgb", (int) value_of("picture")[0], eye);
    keep_picture(texture->handle, width, height, name);
  }
  return answer();
}

void fill_compositor(void **table) {
  table[0] = set_space;
  table[2] = wait_for_poses;
  table[5] = submit;
}
