package dev.deckle.runtime.platform.desktop;

import dev.deckle.runtime.platform.loop.Keyboard;
import dev.deckle.shared.menu.Machine;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.menu.Setting;
import java.util.List;
import java.util.regex.Matcher;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;

/** Makes a window follow the player's display settings. */
final class WindowMode {
  private static final List<Integer> HEIGHTS = List.of(540, 720, 900, 1080, 1440, 2160);

  private final long window;
  private final List<String> sizes;
  private final int[] left = {0};
  private final int[] top = {0};
  private final int[] width = {0};
  private final int[] height = {0};
  private boolean full;
  private boolean synced = true;

  /**
   * The size that the settings had when they were last followed. The window's own may differ, by
   * the command line.
   */
  private String asked;

  WindowMode(long window, PlayerSettings settings) {
    this.window = window;
    asked = settings.choice(Setting.SIZE);
    GLFWVidMode desktop = monitor() == 0 ? null : GLFW.glfwGetVideoMode(monitor());
    sizes =
        HEIGHTS.stream()
            .filter(
                tall ->
                    desktop == null
                        || (tall <= desktop.height() && tall * 16 / 9 <= desktop.width()))
            .map(tall -> tall * 16 / 9 + "x" + tall)
            .toList();
    measure();
  }

  Machine machine() {
    return new Machine(size(), sizes, Keyboard.labels()::on);
  }

  /** A window that mirrors a headset must not hold it to the monitor's rate. */
  void follow(PlayerSettings settings, boolean mirrors) {
    String wanted = settings.choice(Setting.SIZE);
    Matcher size = Machine.SIZE.matcher(wanted);
    if (!wanted.equals(asked) && size.matches()) {
      width[0] = Integer.parseInt(size.group(1));
      height[0] = Integer.parseInt(size.group(2));
      if (!full) {
        GLFW.glfwSetWindowSize(window, width[0], height[0]);
      }
    }
    asked = wanted;
    if (settings.isOn(Setting.FULL_SCREEN) != full) {
      fill(!full);
    }
    if ((settings.isOn(Setting.VSYNC) && !mirrors) != synced) {
      synced = !synced;
      GLFW.glfwSwapInterval(synced ? 1 : 0);
    }
  }

  /** The window has changed size. Returns the settings with that, unless it fills the screen. */
  PlayerSettings resized(PlayerSettings settings) {
    if (full) {
      return settings;
    }
    measure();
    asked = size();
    return settings.with(Setting.SIZE, asked);
  }

  /** At the desktop's own resolution, so that the monitor need not change its mode. */
  private void fill(boolean wanted) {
    long monitor = monitor();
    GLFWVidMode desktop = monitor == 0 ? null : GLFW.glfwGetVideoMode(monitor);
    full = wanted;
    if (wanted && desktop != null) {
      GLFW.glfwGetWindowPos(window, left, top);
      GLFW.glfwSetWindowMonitor(
          window, monitor, 0, 0, desktop.width(), desktop.height(), desktop.refreshRate());
    } else {
      GLFW.glfwSetWindowMonitor(
          window, 0, left[0], top[0], width[0], height[0], GLFW.GLFW_DONT_CARE);
    }
  }

  private static long monitor() {
    return GLFW.glfwGetPrimaryMonitor();
  }

  private void measure() {
    GLFW.glfwGetWindowSize(window, width, height);
  }

  private String size() {
    return width[0] + "x" + height[0];
  }
}
