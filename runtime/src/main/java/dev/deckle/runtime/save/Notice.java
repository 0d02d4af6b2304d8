package dev.deckle.runtime.save;

/**
 * Something about a kept file that the player must be told.
 *
 * @param file the form's name
 * @param detail the path and the cause, for the log
 */
public record Notice(String file, Kind kind, String detail) {
  /** What has happened. */
  public enum Kind {
    /** It was damaged and is set aside; the one before it is in use. */
    RESTORED,
    /** It was damaged and is set aside, and there was no sound one before it. */
    LOST,
    /** It is from a newer version, and is left alone. */
    NEWER,
    /** It could not be read, and is left alone. */
    UNREADABLE,
    /** It could not be written; that will be tried again. */
    UNWRITABLE
  }
}
