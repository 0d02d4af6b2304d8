package dev.deckle.studio.editor.curve;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.CurveEdits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Which keys are chosen. They are all of one curve, so that choosing in one graph lets go in the
 * other.
 */
final class KeyChoice {
  private final Document document;
  private final CurveHome home;
  private final List<Runnable> listeners = new ArrayList<>();
  private Curve chosenIn = new Curve();
  private Set<Integer> indices = Set.of();

  KeyChoice(Document document, CurveHome home) {
    this.document = document;
    this.home = home;
  }

  CurveHome home() {
    return home;
  }

  boolean isActive(Curve curve) {
    return curve().filter(shown -> shown.id().equals(curve.id())).isPresent();
  }

  void watch(Runnable listener) {
    listeners.add(listener);
  }

  /** The curve that commands go to. */
  Optional<Curve> curve() {
    return home.active();
  }

  /** None once an undo or someone else has changed how many keys there are. */
  Set<Integer> in(Curve curve) {
    return curve.id().equals(chosenIn.id())
            && curve.keys().size() == chosenIn.keys().size()
            && isActive(curve)
        ? indices
        : Set.of();
  }

  List<Key> keys() {
    return curve().map(curve -> CurveEdits.keys(curve, in(curve))).orElse(List.of());
  }

  void choose(Curve curve, Set<Integer> keys) {
    chosenIn = curve;
    indices = Set.copyOf(keys);
    listeners.forEach(Runnable::run);
  }

  /** Chooses a run of keys. */
  void choose(Curve curve, int first, int count) {
    choose(
        curve,
        IntStream.range(first, Math.min(first + count, curve.keys().size()))
            .boxed()
            .collect(Collectors.toSet()));
  }

  /** One undo step on the chosen keys, if there are any. */
  void edit(String label, BiFunction<Curve, Set<Integer>, Curve> change) {
    curve()
        .filter(curve -> !in(curve).isEmpty())
        .ifPresent(curve -> put(label, change.apply(curve, in(curve))));
  }

  void put(String label, Curve changed) {
    home.activate(changed);
    document.edit(label, project -> home.put(project, changed));
  }

  /** Such as "Move key" or "Move keys". */
  String label(String verb) {
    return verb + (keys().size() > 1 ? " keys" : " key");
  }
}
