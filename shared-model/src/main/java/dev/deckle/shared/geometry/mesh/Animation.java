package dev.deckle.shared.geometry.mesh;

import java.util.List;

/** One named motion of a model. */
public record Animation(String name, List<Keys> channels, double duration) {
  public Animation(String name, List<Keys> channels) {
    this(name, List.copyOf(channels), channels.stream().mapToDouble(Keys::end).max().orElse(0));
  }
}
