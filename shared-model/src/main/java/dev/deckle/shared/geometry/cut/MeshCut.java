package dev.deckle.shared.geometry.cut;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.OpenEdges;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.geometry.mesh.Welding;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Cuts a mesh in two and caps what was closed. */
public final class MeshCut {
  /** What lies on each side of the plane. One is empty where the plane misses. */
  public record Halves(Mesh below, Mesh above) {
    public boolean missed() {
      return below.sections().isEmpty() || above.sections().isEmpty();
    }
  }

  private final Plane plane;
  private final Welding welding;
  private final Map<OpenEdges.Edge, Integer> crossings = new HashMap<>();
  private final Half below = new Half(-1);
  private final Half above = new Half(1);

  private MeshCut(Mesh mesh, Plane plane) {
    this.plane = plane;
    welding = new Welding(mesh.bounds());
  }

  /** Caps join the section that has the surface {@code cap}, so cutting again adds no section. */
  public static Halves cut(Mesh mesh, Plane plane, Surface cap) {
    MeshCut cut = new MeshCut(mesh, plane);
    mesh.sections().forEach(cut::share);
    return new Halves(cut.below.capped(cap), cut.above.capped(cap));
  }

  private void share(Section section) {
    int[] ids = welding.ids(section);
    int[] sides = Arrays.stream(ids).map(this::side).toArray();
    Clipper[] clippers = {
      new Clipper(below, section, ids, sides), new Clipper(above, section, ids, sides)
    };
    int[] indices = section.indices();
    for (int triangle = 0; triangle < section.triangleCount(); triangle++) {
      int[] corners = Arrays.copyOfRange(indices, 3 * triangle, 3 * triangle + 3);
      int lowest = Math.min(sides[corners[0]], Math.min(sides[corners[1]], sides[corners[2]]));
      int highest = Math.max(sides[corners[0]], Math.max(sides[corners[1]], sides[corners[2]]));
      if (lowest == 0 && highest == 0) {
        // A face in the plane is the skin of whatever lies behind it.
        clippers[section.triangle(triangle).normal().dot(plane.normal()) > 0 ? 0 : 1].clip(corners);
      }
      if (lowest < 0) {
        clippers[0].clip(corners);
      }
      if (highest > 0) {
        clippers[1].clip(corners);
      }
    }
  }

  private int side(int point) {
    double height = plane.height(welding.point(point));
    return Math.abs(height) <= welding.tolerance() ? 0 : (int) Math.signum(height);
  }

  private double shareToPlane(int from, int to) {
    double start = plane.height(welding.point(from));
    return start / (start - plane.height(welding.point(to)));
  }

  /** One point for each crossed edge, so that the faces on both sides of it meet exactly. */
  private int crossing(int a, int b) {
    return crossings.computeIfAbsent(
        new OpenEdges.Edge(Math.min(a, b), Math.max(a, b)),
        edge ->
            welding.add(
                welding
                    .point(edge.from())
                    .towards(welding.point(edge.to()), shareToPlane(edge.from(), edge.to()))));
  }

  /** One side's surfaces so far, and the rim that its cap has to close. */
  private final class Half {
    final int side;
    final Map<Surface, SectionBuilder> builders = new LinkedHashMap<>();
    final OpenEdges rim = new OpenEdges();

    Half(int side) {
      this.side = side;
    }

    SectionBuilder builder(Surface surface) {
      return builders.computeIfAbsent(surface, SectionBuilder::new);
    }

    Mesh capped(Surface cap) {
      new Cap(welding, plane.normal().times(-side), builder(cap)).fill(rim.loops());
      return new Mesh(builders.values().stream().map(SectionBuilder::build).toList());
    }
  }

  /** A vertex of the result, with its welded point. */
  private record Corner(int vertex, int point, boolean onPlane) {}

  /** Keeps one side's part of the triangles of one section. */
  private final class Clipper {
    private final Half half;
    private final Section section;
    private final int[] ids;
    private final int[] sides;
    private final SectionBuilder out;
    private final Map<OpenEdges.Edge, Corner> made = new HashMap<>();

    Clipper(Half half, Section section, int[] ids, int[] sides) {
      this.half = half;
      this.section = section;
      this.ids = ids;
      this.sides = sides;
      out = half.builder(section.surface());
    }

    void clip(int[] triangle) {
      List<Corner> kept = new ArrayList<>(4);
      for (int i = 0; i < 3; i++) {
        int here = triangle[i];
        int next = triangle[(i + 1) % 3];
        if (sides[here] != -half.side) {
          kept.add(corner(here, here));
        }
        if (sides[here] * sides[next] < 0) {
          kept.add(corner(Math.min(here, next), Math.max(here, next)));
        }
      }
      for (int i = 0; i < kept.size(); i++) {
        Corner here = kept.get(i);
        Corner next = kept.get((i + 1) % kept.size());
        if (here.onPlane && next.onPlane) {
          half.rim.add(next.point, here.point);
        }
        if (i >= 2) {
          out.triangle(kept.get(0).vertex, kept.get(i - 1).vertex, here.vertex);
        }
      }
    }

    /** The vertex itself where both ends are the same, or else where their edge meets the plane. */
    private Corner corner(int from, int to) {
      return made.computeIfAbsent(
          new OpenEdges.Edge(from, to),
          edge -> {
            int point = from == to ? ids[from] : crossing(ids[from], ids[to]);
            float[] vertex =
                blend(from, to, from == to ? 0 : (float) shareToPlane(ids[from], ids[to]));
            Section.put(vertex, 0, welding.point(point));
            return new Corner(out.vertex(vertex, 0), point, from != to || sides[from] == 0);
          });
    }

    private float[] blend(int from, int to, float share) {
      float[] vertex = new float[Section.STRIDE];
      for (int i = 0; i < vertex.length; i++) {
        float start = section.vertices()[from * Section.STRIDE + i];
        vertex[i] = start + (section.vertices()[to * Section.STRIDE + i] - start) * share;
      }
      Section.put(vertex, Section.NORMAL, Vec3.at(vertex, Section.NORMAL).unit());
      return vertex;
    }
  }
}
