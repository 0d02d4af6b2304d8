package dev.deckle.runtime.platform.vr;

import com.jme3.system.JmeContext;
import dev.deckle.runtime.platform.loop.Engine;
import dev.deckle.runtime.platform.vr.openvr.OpenVrHeadset;
import java.util.Locale;

/**
 * Goes round a headset's loop with no game in it, and prints how many bytes its last frames made.
 */
final class SubmitLoop extends Engine {
  private static final int FRAMES = 200;

  private SubmitLoop() {
    super("Submit loop");
    settings.setResolution(64, 64);
  }

  public static void main(String[] arguments) {
    Locale.setDefault(Locale.ROOT);
    new SubmitLoop().runUntilStopped(JmeContext.Type.OffscreenSurface);
  }

  @Override
  public void initialize() {
    super.initialize();
    var threads =
        (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
    try (Headset headset = OpenVrHeadset.open();
        Stereo stereo = new Stereo(this, headset)) {
      renderManager.render(0, true);
      // The JVM makes a little of its own now and then, as it compiles.
      long least = Long.MAX_VALUE;
      for (int round = 0; round < 4; round++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int frame = 0; frame < FRAMES; frame++) {
          headset.await();
          headset.pulse(true, 1, 0.01);
          stereo.submit();
        }
        least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
      }
      System.out.println(least + " bytes");
    }
    stop();
  }
}
