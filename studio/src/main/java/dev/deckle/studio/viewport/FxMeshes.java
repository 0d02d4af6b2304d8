package dev.deckle.studio.viewport;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.material.Cover;
import dev.deckle.shared.material.CoverSketch;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.material.Laying;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Placement;
import dev.deckle.studio.ui.Theme;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;

/** Turns shared meshes into JavaFX ones, each once. */
final class FxMeshes {
  /** How much of what is behind it glass hides. */
  private static final double GLASS = 0.28;

  private static final double GHOST = 0.4;

  /** What decides a section's points and UVs. */
  private record Fitting(Laying laying, Vec3 laidAt, Vec3 size, boolean painted) {}

  private final Map<Section, Recent<Fitting, TriangleMesh>> sections = new WeakHashMap<>();
  private final Map<Section, Optional<Palette>> palettes = new WeakHashMap<>();
  private final Map<Section, Recent<List<?>, CoverSketch.Split>> splits = new WeakHashMap<>();
  private final FxMaterials materials = new FxMaterials();

  static javafx.scene.transform.Affine transform(Affine of) {
    return new javafx.scene.transform.Affine(
        of.x().x(),
        of.y().x(),
        of.z().x(),
        of.origin().x(),
        of.x().y(),
        of.y().y(),
        of.z().y(),
        of.origin().y(),
        of.x().z(),
        of.y().z(),
        of.z().z(),
        of.origin().z());
  }

  Group node(StandIn standIn) {
    Group group = new Group();
    standIn.solid().forEach(section -> group.getChildren().add(plain(section, 1)));
    standIn.glass().forEach(section -> group.getChildren().add(plain(section, GLASS)));
    return group;
  }

  /** A whole mesh as glass of one colour. */
  Node ghost(Mesh mesh, Placement placement, Color colour) {
    Group group = new Group();
    mesh.sections().forEach(section -> group.getChildren().add(plain(section, colour, GHOST)));
    group.getTransforms().add(transform(placement.toWorld()));
    return group;
  }

  private MeshView plain(Section section, double opacity) {
    return plain(section, Theme.colour(section.surface().colour()), opacity);
  }

  private MeshView plain(Section section, Color colour, double opacity) {
    MeshView view =
        new MeshView(
            sections
                .computeIfAbsent(section, none -> new Recent<>(16))
                .get(
                    new Fitting(Laying.AS_MODELLED, Vec3.ONE, Vec3.ONE, false),
                    fitting -> convert(section, Optional.empty())));
    // JavaFX blends a material as if its colour were multiplied by its opacity already.
    view.setMaterial(new PhongMaterial(colour.deriveColor(0, 1, opacity, opacity)));
    view.setCullFace(CullFace.NONE);
    return view;
  }

  /**
   * Makes the views of a mesh.
   *
   * @param finishes one for each section
   * @param laidAt the scale that textures are laid for
   * @param size the scale that is built into the points
   * @param up the world's, in the mesh's space
   */
  Group node(Mesh mesh, List<Finish> finishes, Vec3 laidAt, Vec3 size, Vec3 up) {
    Group group = new Group();
    for (int i = 0; i < finishes.size(); i++) {
      Section section = mesh.sections().get(i);
      Finish finish = finishes.get(i);
      Cover cover = finish.trimmings().cover();
      if (cover.shows()) {
        CoverSketch.Split split =
            splits
                .computeIfAbsent(section, none -> new Recent<>(64))
                .get(
                    List.of(cover.angle(), cover.overhang(), up, laidAt),
                    none -> CoverSketch.split(section, cover, up, laidAt));
        CoverSketch.of(split, finish)
            .forEach(
                part -> group.getChildren().add(view(part.section(), part.finish(), laidAt, size)));
      } else {
        group.getChildren().add(view(section, finish, laidAt, size));
      }
    }
    return group;
  }

  private MeshView view(Section section, Finish finish, Vec3 laidAt, Vec3 size) {
    Optional<Palette> palette =
        finish.painted() ? palettes.computeIfAbsent(section, Palette::of) : Optional.empty();
    MeshView view =
        new MeshView(
            sections
                .computeIfAbsent(section, none -> new Recent<>(16))
                .get(
                    new Fitting(
                        finish.laying(),
                        finish.laying().projects(section) ? laidAt : Vec3.ONE,
                        size,
                        finish.painted()),
                    fitting -> {
                      Section laid = fitting.laying.on(section, fitting.laidAt);
                      return convert(
                          size.equals(Vec3.ONE) ? laid : laid.transformed(Affine.scaling(size)),
                          palette);
                    }));
    view.setMaterial(materials.of(finish, palette.map(Palette::image).orElse(null)));
    view.setCullFace(CullFace.NONE);
    return view;
  }

  private static TriangleMesh convert(Section section, Optional<Palette> palette) {
    int[] indices = section.indices();
    TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
    mesh.getPoints().setAll(section.attribute(0, 3));
    mesh.getNormals().setAll(section.attribute(Section.NORMAL, 3));
    mesh.getTexCoords()
        .setAll(
            palette
                .map(colours -> colours.uvs().array())
                .orElseGet(() -> section.attribute(Section.UV, 2)));
    int[] faces = new int[3 * indices.length];
    Arrays.setAll(faces, i -> i % 3 == 2 && palette.isPresent() ? i / 3 : indices[i / 3]);
    mesh.getFaces().setAll(faces);
    return mesh;
  }
}
