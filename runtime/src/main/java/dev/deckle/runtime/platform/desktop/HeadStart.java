package dev.deckle.runtime.platform.desktop;

import dev.deckle.runtime.physics.Bullet;
import dev.deckle.shared.io.glb.GlbReader;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.paint.Artwork;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Does on other threads what the first frame would wait for. Whatever fails here fails again where
 * it is needed, and is told there.
 */
public final class HeadStart {
  private final CompletableFuture<?> natives;

  /** Loads the libraries, while the project is being read. */
  public HeadStart() {
    natives =
        aside(
            () -> {
              Bullet.load();
              org.lwjgl.system.MemoryStack.stackGet();
              org.lwjgl.glfw.GLFW.glfwGetVersionString();
            });
    aside(
        () -> {
          natives.join();
          GlbReader.warmUp();
        });
  }

  /** Reads fonts and a level's models, while the window opens. It returns once that may. */
  public void read(Project project, Id level, Artwork files, String languageTag) {
    aside(
        () -> {
          project
              .supplies(files, languageTag)
              .typesetter()
              .shape(project.settings().name(), null, 1, Double.POSITIVE_INFINITY);
          // From the last, since the game will ask for them from the first.
          List<SceneObject> objects = project.find(level, Level.class).orElseThrow().objects();
          for (int i = objects.size() - 1; i >= 0; i--) {
            project.modelOf(objects.get(i)).ifPresent(files::of);
          }
        });
    // Two threads must not unpack the same library.
    natives.join();
  }

  private static CompletableFuture<?> aside(Runnable work) {
    return CompletableFuture.runAsync(work, task -> new Thread(task, "head start").start())
        .exceptionally(failure -> null);
  }
}
