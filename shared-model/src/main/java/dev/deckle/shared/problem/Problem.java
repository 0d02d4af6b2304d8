package dev.deckle.shared.problem;

import org.jspecify.annotations.Nullable;

/** Something wrong with a project: where it is, its cause, and its cure. */
public record Problem(Severity severity, Place place, String message, @Nullable Fix fix) {
  /** An error stops play and export; a warning does not. */
  public enum Severity {
    ERROR,
    WARNING
  }

  public static Problem error(Place place, String message) {
    return new Problem(Severity.ERROR, place, message, null);
  }

  public static Problem warning(Place place, String message) {
    return new Problem(Severity.WARNING, place, message, null);
  }

  public Problem with(Fix cure) {
    return new Problem(severity, place, message, cure);
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  @Override
  public String toString() {
    return place + ": " + message;
  }
}
