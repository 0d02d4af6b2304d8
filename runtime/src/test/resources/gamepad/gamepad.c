/* Preloaded into a player, it stands in for Linux's devices: one gamepad, whose button is held until it is unplugged. */
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))
#define SET(bits, bit) ((bits)[(bit) / 8] |= 1 << (bit) % 8)

enum { POLLS_UNTIL_UNPLUGGED = 20 };

static int pad = -1;
static int polls;

/* The folder in DEVICES has a file called event0. */
DIR *opendir(const char *path) {
  return REAL(opendir)(strcmp(path, "/dev/input") ? path : getenv("DEVICES"));
}

int open(const char *path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  int mode = va_arg(rest, int);
  va_end(rest);
  if (strcmp(path, "/dev/input/event0") == 0) return pad = REAL(open)("/dev/null", O_RDONLY);
  return REAL(open)(path, flags, mode);
}

/* It answers as an Xbox 360's, whose layout GLFW knows. */
int ioctl(int file, unsigned long request, ...) {
  static const int BUTTONS[] = {BTN_A,      BTN_B,     BTN_X,    BTN_Y,      BTN_TL,    BTN_TR,
                                BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR};
  static const int AXES[] = {ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y};
  va_list rest;
  va_start(rest, request);
  char *answer = va_arg(rest, char *);
  va_end(rest);
  if (pad < 0 || file != pad) return REAL(ioctl)(file, request, answer);
  memset(answer, 0, _IOC_SIZE(request));
  if (request == EVIOCGID) {
    *(struct input_id *)answer = (struct input_id){BUS_USB, 0x045e, 0x028e, 0x0114};
  } else if (_IOC_NR(request) == _IOC_NR(EVIOCGBIT(0, 0))) {
    SET(answer, EV_KEY);
    SET(answer, EV_ABS);
  } else if (_IOC_NR(request) == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
    for (size_t i = 0; i < sizeof BUTTONS / sizeof *BUTTONS; i++) SET(answer, BUTTONS[i]);
  } else if (_IOC_NR(request) == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) {
    for (size_t i = 0; i < sizeof AXES / sizeof *AXES; i++) SET(answer, AXES[i]);
  }
  return 0;
}

ssize_t read(int file, void *into, size_t size) {
  if (pad < 0 || file != pad) return REAL(read)(file, into, size);
  if (polls++ == 0) {
    *(struct input_event *)into = (struct input_event){.type = EV_KEY, .code = BTN_A, .value = 1};
    return sizeof(struct input_event);
  }
  errno = polls < POLLS_UNTIL_UNPLUGGED ? EAGAIN : ENODEV;
  if (errno == ENODEV) pad = -1;
  return -1;
}
