package dev.deckle.modeller;

import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** One model being put together from convex parts. */
final class Sculpture {
  private final String name;
  private final Map<Surface, SectionBuilder> sections = new LinkedHashMap<>();
  private final List<Hull> hulls = new ArrayList<>();

  Sculpture(String name) {
    this.name = name;
  }

  String name() {
    return name;
  }

  List<Hull> hulls() {
    return hulls;
  }

  Mesh mesh() {
    return new Mesh(sections.values().stream().map(SectionBuilder::build).toList());
  }

  void add(Surface surface, Triangle face) {
    sections.computeIfAbsent(surface, SectionBuilder::new).facet(face);
  }

  /** Adds the hull round some points. A face that {@code paint} gives no surface is left out. */
  void add(List<Vec3> points, boolean solid, Function<Triangle, Optional<Surface>> paint) {
    Convex part = Convex.wrapping(points.stream().map(point -> point.rounded(3)).toList());
    part.faces().forEach(face -> paint.apply(face).ifPresent(surface -> add(surface, face)));
    if (solid) {
      hulls.add(new Hull(part.points()));
    }
  }
}
