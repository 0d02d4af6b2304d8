package dev.deckle.runtime.game;

import java.util.function.Supplier;

/** Whether a condition holds, and in words why. The words are only made when they are asked for. */
public record Verdict(boolean holds, Supplier<String> reason) {}
