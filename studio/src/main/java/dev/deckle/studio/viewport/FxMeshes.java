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
import javafx.scene.image.Image;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import org.jspecify.annotations.Nullable;

/** Turns shared meshes into JavaFX ones, each once. */
final class FxMeshes {
  /** What decides a section's UVs. */
  private record Fitting(Laying laying, Vec3 scale, boolean painted) {}

  /** A section as JavaFX draws it, with its vertex colours as a picture where they show. */
  private record Converted(TriangleMesh mesh, @Nullable Image palette) {}

  private final Map<Section, Recent<Fitting, Converted>> sections = new WeakHashMap<>();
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
  Group node(Mesh mesh) {
    return node(
        mesh, mesh.sections().stream().map(Section::surface).map(Finish::of).toList(), Vec3.ONE);
  }

  /**
   * {@code finishes} has one for each section. The caller scales the node; {@code scale} only lays
   * textures.
   */
  Group node(Mesh mesh, List<Finish> finishes, Vec3 scale) {
    Group group = new Group();
    for (int i = 0; i < finishes.size(); i++) {
      Section section = mesh.sections().get(i);
      Finish finish = finishes.get(i);
      Converted converted =
          sections
              .computeIfAbsent(section, none -> new Recent<>(16))
              .get(
                  new Fitting(
                      finish.laying(),
                      finish.laying().projects(section) ? scale : Vec3.ONE,
                      finish.painted()),
                  fitting -> convert(fitting.laying.on(section, fitting.scale), fitting.painted));
      MeshView view = new MeshView(converted.mesh);
      view.setMaterial(materials.of(finish, converted.palette));
      view.setCullFace(CullFace.NONE);
      group.getChildren().add(view);
    }
    return group;
  }

  private static Converted convert(Section section, boolean painted) {
    Optional<Palette> palette = painted ? Palette.of(section) : Optional.empty();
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
    return new Converted(mesh, palette.map(Palette::image).orElse(null));
  }
}
