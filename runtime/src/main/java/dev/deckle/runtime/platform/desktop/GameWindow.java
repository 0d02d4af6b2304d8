package dev.deckle.runtime.platform.desktop;

import com.jme3.system.JmeContext;
import dev.deckle.runtime.platform.loop.Engine;
import dev.deckle.runtime.run.EarlyTitle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The window that a game is played in. */
public final class GameWindow extends Engine {
  /** For the benchmark of an exported game's start. */
  private static final boolean TELLS_FRAMES = Boolean.getBoolean("deckle.tellFrames");

  private final Session session;
  private long framesShown;
  private @Nullable DesktopPlay play;
  private List<Integer> size;

  private GameWindow(Session session, int width, int height) {
    super(session.title());
    this.session = session;
    size = List.of(width, height);
    settings.setResolution(width, height);
    settings.setResizable(true);
    // On a Mac an icon is the program's, and GLFW refuses one for a window.
    if (!System.getProperty("os.name").startsWith("Mac")) {
      settings.setIcons(session.icons().toArray(BufferedImage[]::new));
    }

    settings.setVSync(session.frames() == 0);
  }

  /**
   * Plays until the window closes.
   *
   * @throws Refusal where no window can be opened
   */
  public static void play(Session session, int width, int height) {
    new GameWindow(session, width, height).runUntilStopped(JmeContext.Type.Display);
  }

  @Override
  public void update() {
    if (TELLS_FRAMES) {
      org.lwjgl.opengl.GL11.glFinish();
      System.out.println("Frames shown: " + framesShown);
    }
    if (framesShown++ == 0) {
      Optional<EarlyTitle> title = session.earlyTitle().get();
      if (title.isPresent()) {
        TitleCard.draw(title.get(), this);
        return;
      }
    }
    if (play == null) {
      play = new DesktopPlay(session, this);
    }
    super.update();
    if (!play.frame()) {
      stop();
    }
  }

  @Override
  public void reshape(int width, int height) {
    super.reshape(width, height);
    // The settings have the window's size, which on a dense screen is not that of its picture.
    List<Integer> now =
        List.of(context.getSettings().getWindowWidth(), context.getSettings().getWindowHeight());
    if (play != null && width > 0 && height > 0 && !now.equals(size)) {
      size = now;
      play.resized();
    }
  }

  @Override
  public void loseFocus() {
    super.loseFocus();
    if (play != null) {
      play.setFocused(false);
    }
  }

  @Override
  public void gainFocus() {
    super.gainFocus();
    if (play != null) {
      play.setFocused(true);
    }
  }

  @Override
  public void destroy() {
    if (play != null) {
      play.close();
    }
    super.destroy();
  }
}
