package dev.deckle.studio.editor.effect;

import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.effect.Spray;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.document.Document;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;

/**
 * How the shown effect is being looked at: which layer, which layers are hidden, and at what time.
 * None of it is saved.
 */
final class Viewing {
  /** In seconds, between two showings of an effect that ends. */
  private static final double REST = 0.3;

  private final Document document;
  private final Set<Id> hidden = new HashSet<>();
  private final BooleanProperty running = new SimpleBooleanProperty(true);
  private final DoubleProperty time = new SimpleDoubleProperty();
  private Optional<Id> lastLayer = Optional.empty();

  Viewing(Document document) {
    this.document = document;
    document.watch(
        () -> document.selected(Spray.class).forEach(layer -> lastLayer = Optional.of(layer.id())));
  }

  Optional<ParticleEffect> effect() {
    return document.shown(ParticleEffect.class);
  }

  List<Spray> layers() {
    return effect().map(ParticleEffect::layers).orElse(List.of());
  }

  /** The one that was last selected, or else the first. */
  Optional<Spray> layer() {
    return layers().stream()
        .filter(layer -> lastLayer.equals(Optional.of(layer.id())))
        .findFirst()
        .or(() -> layers().stream().findFirst());
  }

  /** The effect without its hidden layers. */
  Optional<ParticleEffect> seen() {
    return effect()
        .map(effect -> effect.withLayers(effect.layers().stream().filter(this::isSeen).toList()));
  }

  boolean isSeen(Spray layer) {
    return !hidden.contains(layer.id());
  }

  void toggle(Spray layer) {
    if (!hidden.remove(layer.id())) {
      hidden.add(layer.id());
    }
    document.announce();
  }

  /** Shows a layer alone, or where it is so already, shows them all. */
  void solo(Spray layer) {
    boolean alone = layers().stream().filter(this::isSeen).toList().equals(List.of(layer));
    hidden.clear();
    layers().stream()
        .filter(other -> !alone && !other.equals(layer))
        .forEach(other -> hidden.add(other.id()));
    document.announce();
  }

  BooleanProperty running() {
    return running;
  }

  /** In seconds since the effect started. */
  DoubleProperty time() {
    return time;
  }

  void restart() {
    time.set(0);
    running.set(true);
  }

  /** An effect runs on where all of it loops, and otherwise starts again once it is over. */
  void pass(double seconds) {
    if (running.get()) {
      double next = time.get() + seconds;
      boolean over =
          seen()
              .filter(
                  effect ->
                      !effect.layers().stream().allMatch(Spray::loops)
                          && next > effect.length() + REST)
              .isPresent();
      time.set(over ? 0 : next);
    }
  }
}
