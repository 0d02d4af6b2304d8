package dev.deckle.studio.export;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * If Deckle is ended during some work, as by Ctrl+C, this cancels the work and gives it a moment to
 * clear up.
 */
final class Farewell {
  private static final int LONGEST_SECONDS = 5;

  private final CountDownLatch cleared = new CountDownLatch(1);
  private final Thread hook;

  /** The work is on this thread. */
  Farewell() {
    Thread worker = Thread.currentThread();
    hook =
        new Thread(
            () -> {
              worker.interrupt();
              try {
                cleared.await(LONGEST_SECONDS, TimeUnit.SECONDS);
              } catch (InterruptedException impatient) {
                Thread.currentThread().interrupt();
              }
            });
    Runtime.getRuntime().addShutdownHook(hook);
  }

  void done() {
    cleared.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException ending) {
      // The hook is running already.
    }
  }
}
