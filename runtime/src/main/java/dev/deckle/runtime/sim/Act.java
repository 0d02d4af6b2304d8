package dev.deckle.runtime.sim;

import dev.deckle.shared.figurine.Figurine;
import dev.deckle.shared.figurine.Mood;

/** A companion as it is to be drawn. The mood is that of the last tick's end. */
public record Act(Entity entity, Figurine figurine, Mood mood) {}
