package dev.deckle.runtime.platform.vr;

/**
 * Why the game cannot be played in a headset. Its message is the runtime's own account, for the
 * log.
 */
public final class HeadsetFault extends RuntimeException {
  /** What the player is told. */
  public enum Kind {
    NO_RUNTIME,
    NO_HEADSET,
    UNSUPPORTED,
    FAILED
  }

  private final Kind kind;

  public HeadsetFault(Kind kind, String detail) {
    super(detail);
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }
}
