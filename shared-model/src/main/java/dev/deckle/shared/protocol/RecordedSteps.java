package dev.deckle.shared.protocol;

/**
 * The steps that were made from a recorded play.
 *
 * @param playthrough as JSON, in the project's format
 * @param result of running it
 */
public record RecordedSteps(String playthrough, TestReport.Run result) {}
