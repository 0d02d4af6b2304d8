package dev.deckle.studio.viewport;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.material.Laying;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;

/** Turns shared meshes into JavaFX ones, each once. */
final class FxMeshes {
  /** What decides a section's points and UVs. */
  private record Fitting(Laying laying, Vec3 laidAt, Vec3 size, boolean painted) {}

  private final Map<Section, Recent<Fitting, TriangleMesh>> sections = new WeakHashMap<>();
  private final Map<Section, Optional<Palette>> palettes = new WeakHashMap<>();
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

  /** The mesh in its own colours. */
  Group node(Mesh mesh, Vec3 size) {
    return node(
        mesh,
        mesh.sections().stream().map(Section::surface).map(Finish::of).toList(),
        Vec3.ONE,
        size);
  }

  /**
   * Makes the views of a mesh.
   *
   * @param finishes one for each section
   * @param laidAt the scale that textures are laid for
   * @param size the scale that is built into the points
   */
  Group node(Mesh mesh, List<Finish> finishes, Vec3 laidAt, Vec3 size) {
    Group group = new Group();
    for (int i = 0; i < finishes.size(); i++) {
      Section section = mesh.sections().get(i);
      Finish finish = finishes.get(i);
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
      group.getChildren().add(view);
    }
    return group;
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
    mesh.getFaces()
        .setAll(
            IntStream.range(0, indices.length)
                .flatMap(
                    i -> IntStream.of(indices[i], indices[i], palette.isPresent() ? i : indices[i]))
                .toArray());
    return mesh;
  }
}
