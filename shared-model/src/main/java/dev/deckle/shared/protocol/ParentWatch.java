package dev.deckle.shared.protocol;

/** Ends a child process when the process that started it ends, however that happens. */
public final class ParentWatch {
  /** The system property in which a parent gives its process id. */
  public static final String PROPERTY = "deckle.parent";

  private ParentWatch() {}

  /** False in an exported game. */
  public static boolean hasParent() {
    return Long.getLong(PROPERTY) != null;
  }

  /** Does nothing where no parent is named, as in an exported game. */
  @SuppressWarnings("FutureReturnValueIgnored") // Nothing is left running to hear of a failure.
  public static void start() {
    Long parent = Long.getLong(PROPERTY);
    if (parent != null) {
      Runnable end = () -> Runtime.getRuntime().halt(1);
      ProcessHandle.of(parent).ifPresentOrElse(process -> process.onExit().thenRun(end), end);
    }
  }
}
