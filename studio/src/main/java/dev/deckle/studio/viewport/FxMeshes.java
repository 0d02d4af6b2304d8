package dev.deckle.studio.viewport;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Colour;
import dev.deckle.studio.ui.Theme;
import java.util.Arrays;
import java.util.Map;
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
public final class FxMeshes {
  private final Map<Section, TriangleMesh> meshes = new WeakHashMap<>();
  private final Map<Picture, Image> images = new WeakHashMap<>();

  public static javafx.scene.transform.Affine transform(Affine of) {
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

  public Group node(Mesh mesh, Colour tint) {
    Group group = new Group();
    for (Section section : mesh.sections()) {
      MeshView view = new MeshView(meshes.computeIfAbsent(section, FxMeshes::convert));
      view.setMaterial(material(section.surface(), tint));
      view.setCullFace(CullFace.NONE);
      group.getChildren().add(view);
    }
    return group;
  }

  private PhongMaterial material(Surface surface, Colour tint) {
    PhongMaterial material =
        new PhongMaterial(
            Theme.colour(Colour.ofLinear(surface.colour().linear().times(tint.linear()))));
    if (surface.texture() != null) {
      Image image = images.computeIfAbsent(surface.texture(), picture -> new Image(picture.open()));
      material.setDiffuseMap(image.isError() ? null : image);
    }
    return material;
  }

  private static TriangleMesh convert(Section section) {
    TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
    mesh.getPoints().setAll(section.attribute(0, 3));
    mesh.getNormals().setAll(section.attribute(Section.NORMAL, 3));
    mesh.getTexCoords().setAll(section.attribute(Section.UV, 2));
    mesh.getFaces()
        .setAll(
            Arrays.stream(section.indices())
                .flatMap(index -> IntStream.of(index, index, index))
                .toArray());
    return mesh;
  }
}
