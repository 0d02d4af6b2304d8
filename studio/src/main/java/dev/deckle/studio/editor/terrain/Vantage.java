package dev.deckle.studio.editor.terrain;

import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.LandPlan;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;

/** Where the shown terrain is looked at from. None of it is saved. */
final class Vantage {
  /** In metres. */
  static final double FURTHEST = 1_000_000;

  private final Document document;
  private final DoubleProperty distance = new SimpleDoubleProperty();

  Vantage(Document document) {
    this.document = document;
  }

  ReadOnlyDoubleProperty distance() {
    return distance;
  }

  void goTo(double metres) {
    distance.set(Math.rint(Numbers.clamp(metres, -FURTHEST, FURTHEST)));
  }

  Optional<LandPlan> plan() {
    return document
        .shown(Terrain.class)
        .flatMap(terrain -> LandPlan.of(terrain, document.project()));
  }

  /** A level that lays the terrain: the one that is shown, or else the first. */
  Optional<Level> level() {
    return document
        .shown(Terrain.class)
        .flatMap(
            terrain ->
                Stream.concat(
                        document.shown(Level.class).stream(),
                        document.project().all(Level.class).stream())
                    .filter(
                        level ->
                            level.objects().stream()
                                .flatMap(object -> object.component(Landscape.class).stream())
                                .anyMatch(landscape -> Ref.to(terrain).equals(landscape.terrain())))
                    .findFirst());
  }

  static String inWords(double metres) {
    return Math.abs(metres) < 1000
        ? Numbers.brief(metres, 0) + " m"
        : Numbers.brief(metres / 1000, 3) + " km";
  }
}
