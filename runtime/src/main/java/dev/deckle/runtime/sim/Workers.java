package dev.deckle.runtime.sim;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** Makes the threads that work beside the simulation. */
public final class Workers {
  private Workers() {}

  /** One thread, which takes its jobs in order and never keeps the program alive. */
  public static Executor named(String name) {
    return Executors.newSingleThreadExecutor(
        work -> {
          Thread thread = new Thread(work, name);
          thread.setDaemon(true);
          return thread;
        });
  }
}
