package dev.deckle.shared.geometry.mesh;

import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A model's triangles, in sections by surface. Compared by identity. */
public final class Mesh {
  private final List<Section> sections;
  private final Bounds bounds;

  private final Rig rig;

  /** Leaves out sections with no triangles. */
  public Mesh(List<Section> sections) {
    this(sections, Rig.NONE);
  }

  /** A rig in its rest pose. */
  public Mesh(Rig rig) {
    this(rig.pose(null, null, 1), rig.animations().isEmpty() ? Rig.NONE : rig);
  }

  private Mesh(List<Section> sections, Rig rig) {
    this.rig = rig;
    this.sections = sections.stream().filter(section -> section.triangleCount() > 0).toList();
    bounds = boundsOf(this.sections);
  }

  /** For a maker that already knows the box round the triangles. */
  public Mesh(List<Section> sections, Bounds bounds) {
    this.sections = sections.stream().filter(section -> section.triangleCount() > 0).toList();
    this.bounds = bounds;
    rig = Rig.NONE;
  }

  public List<Section> sections() {
    return sections;
  }

  public Rig rig() {
    return rig;
  }

  public List<String> surfaceNames() {
    return sections.stream().map(section -> section.surface().name()).distinct().toList();
  }

  public Bounds bounds() {
    return bounds;
  }

  public int triangleCount() {
    return sections.stream().mapToInt(Section::triangleCount).sum();
  }

  public Stream<Triangle> triangles() {
    return sections.stream()
        .flatMap(
            section -> IntStream.range(0, section.triangleCount()).mapToObj(section::triangle));
  }

  /** The position of every vertex that a triangle uses. */
  public List<Vec3> points() {
    return sections.stream()
        .flatMap(section -> Arrays.stream(section.indices()).distinct().mapToObj(section::position))
        .toList();
  }

  public Mesh transformed(Affine transform) {
    return new Mesh(
        sections.stream().map(section -> section.transformed(transform)).toList(),
        rig.transformed(transform));
  }

  /** How far along the ray the nearest triangle is; infinite for a miss. */
  public double distanceAlong(Ray ray) {
    return bounds.isHitBy(ray)
        ? triangles()
            .mapToDouble(triangle -> triangle.distanceAlong(ray))
            .min()
            .orElse(Double.POSITIVE_INFINITY)
        : Double.POSITIVE_INFINITY;
  }

  /**
   * How many times the surface wraps round a point: near 1 inside, and near 0 outside, even where
   * it has small holes.
   */
  public double windingAt(Vec3 point) {
    return triangles().mapToDouble(triangle -> triangle.solidAngleFrom(point)).sum()
        / (4 * Math.PI);
  }

  private static Bounds boundsOf(List<Section> sections) {
    float[] box = Boxes.empty(1);
    for (Section section : sections) {
      for (int vertex : section.indices()) {
        Boxes.include(box, 0, section.vertices(), vertex * Section.STRIDE);
      }
    }
    return Boxes.bounds(box, 0);
  }

  /** Whether a point is inside, even where the surface has small holes. */
  public boolean contains(Vec3 point) {
    return bounds().contains(point) && Math.abs(windingAt(point)) > 0.5;
  }
}
