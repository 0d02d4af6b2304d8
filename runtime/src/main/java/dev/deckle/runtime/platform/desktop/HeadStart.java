package dev.deckle.runtime.platform.desktop;

import dev.deckle.runtime.physics.Bullet;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.text.FontFile;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Does on other threads what the first frames would wait for. Whatever fails here fails again where
 * it is needed, and is told there.
 */
public final class HeadStart {
  private final CompletableFuture<Boolean> natives = new CompletableFuture<>();

  /** Loads native libraries and wakes the fonts, while the project is being read. */
  public HeadStart() {
    aside(
        () -> {
          try {
            Bullet.load();
            org.lwjgl.system.MemoryStack.stackGet();
            org.lwjgl.glfw.GLFW.glfwGetVersionString();
          } finally {
            natives.complete(true);
          }
          FontFile.builtIn().has("a");
        });
  }

  /** Before a window is opened, since two threads must not unpack the same library. */
  public void awaitLibraries() {
    natives.join();
  }

  /**
   * Reads a level's models from the last, while the game that is being made asks for them from the
   * first.
   */
  public static void readModels(Project project, Id level, Meshes meshes) {
    aside(
        () -> {
          List<SceneObject> objects = project.find(level, Level.class).orElseThrow().objects();
          for (int i = objects.size() - 1; i >= 0; i--) {
            project.modelOf(objects.get(i)).ifPresent(meshes::of);
          }
        });
  }

  private static void aside(Runnable work) {
    Thread thread = new Thread(work, "head start");
    thread.setUncaughtExceptionHandler((same, toldLater) -> {});
    thread.start();
  }
}
