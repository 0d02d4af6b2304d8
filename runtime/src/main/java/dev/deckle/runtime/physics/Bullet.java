package dev.deckle.runtime.physics;

import com.jme3.system.NativeLibraryLoader;
import dev.deckle.shared.io.NativesFolder;
import java.nio.file.Path;
import java.util.logging.Logger;

/** Loads the native physics library, which needs no display. */
public final class Bullet {
  /**
   * Held, because a logger that nobody holds forgets its level. Minie logs a line for each body.
   */
  private static final Logger JME = Logger.getLogger("com.jme3");

  private static boolean loaded;

  private Bullet() {}

  public static synchronized void load() {
    if (!loaded) {
      JME.setLevel(java.util.logging.Level.SEVERE);
      NativesFolder.claim()
          .map(Path::toString)
          .ifPresent(NativeLibraryLoader::setCustomExtractionFolder);
      NativeLibraryLoader.loadNativeLibrary("bulletjme", true);
      com.jme3.bullet.util.NativeLibrary.setStartupMessageEnabled(false);
      loaded = true;
    }
  }
}
