package dev.deckle.benchmarks;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.system.AppSettings;
import java.util.logging.Logger;
import org.lwjgl.opengl.GL11;

/** The yardstick of {@link StartBenchmark}: a window with no scene, no app states and no sound. */
public final class EmptyApplication extends SimpleApplication {
  static final int WIDTH = 776;
  static final int HEIGHT = 360;
  static final String DRAWN = "drawn";

  private boolean swapped;

  private EmptyApplication() {
    super(new AppState[0]);
  }

  public static void main(String[] arguments) {
    Logger.getLogger("").setLevel(java.util.logging.Level.SEVERE);
    AppSettings settings = new AppSettings(true);
    settings.setResolution(WIDTH, HEIGHT);
    settings.setAudioRenderer(null);
    EmptyApplication application = new EmptyApplication();
    application.setSettings(settings);
    application.setShowSettings(false);
    application.start();
  }

  @Override
  public void simpleInitApp() {}

  @Override
  public void simpleUpdate(float seconds) {
    if (swapped) {
      GL11.glFinish();
      System.out.println(DRAWN);
      Runtime.getRuntime().halt(0);
    }
    swapped = true;
  }
}
