package dev.deckle.shared.timeline;

/** What a clip does. The catalogue lists the kinds. */
public interface Effect {
  /** Adds how things look at a progress from 0 to 1. It stays 1 after the clip's end. */
  void stage(double progress, Staging staging);
}
