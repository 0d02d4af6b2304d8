package dev.deckle.studio.viewport;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Colour;
import dev.deckle.studio.ui.Theme;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.image.Image;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;

/** Turns shared meshes into JavaFX ones, each once. */
final class FxMeshes {
  /** A section as JavaFX draws it, with its material for each tint. */
  private record Converted(
      TriangleMesh mesh, Optional<Image> texture, Map<Colour, PhongMaterial> materials) {}

  private final Map<Section, Converted> sections = new WeakHashMap<>();
  private final Map<Picture, Image> images = new WeakHashMap<>();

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

  Group node(Mesh mesh, Colour tint) {
    Group group = new Group();
    for (Section section : mesh.sections()) {
      Converted converted = sections.computeIfAbsent(section, this::convert);
      MeshView view = new MeshView(converted.mesh);
      view.setMaterial(
          converted.materials.computeIfAbsent(
              tint,
              same ->
                  new PhongMaterial(
                      Theme.colour(
                          Colour.ofLinear(
                              section.surface().colour().linear().times(tint.linear()))),
                      converted.texture.orElse(null),
                      null,
                      null,
                      null)));
      view.setCullFace(CullFace.NONE);
      group.getChildren().add(view);
    }
    return group;
  }

  private Converted convert(Section section) {
    Optional<Palette> palette = Palette.of(section);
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
    Optional<Image> texture =
        Optional.ofNullable(section.surface().texture())
            .map(picture -> images.computeIfAbsent(picture, same -> new Image(picture.open())))
            .filter(image -> !image.isError());
    return new Converted(mesh, texture.or(() -> palette.map(Palette::image)), new HashMap<>());
  }
}
