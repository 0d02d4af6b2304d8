package dev.deckle.shared.protocol;

/**
 * One line of the account of why rules did or did not fire.
 *
 * @param time seconds since the level started
 * @param passed false for a condition that failed, a rule that did not fire, and a fault
 * @param subject the id of the rule or the object to select; empty where there is none
 */
public record TraceLine(double time, Kind kind, boolean passed, String text, String subject) {
  /** What a line is about. */
  public enum Kind {
    EVENT,
    RULE,
    CONDITION,
    ACTION,
    FAULT
  }
}
