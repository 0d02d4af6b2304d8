package dev.deckle.studio.edit;

import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Ref;
import java.util.List;

/** Puts materials on objects. */
public final class Dressing {
  private Dressing() {}

  /**
   * One of the project's that shows a texture untinted, or else a new one, which is not yet in the
   * project.
   */
  public static Material materialFor(Texture texture, Project project) {
    List<Material> materials = project.all(Material.class);
    return materials.stream()
        .filter(
            material ->
                Ref.to(texture).equals(material.texture())
                    && material.colour().equals(Colour.WHITE))
        .findFirst()
        .orElseGet(
            () ->
                Names.renamed(
                    Descriptor.with(new Material(), "texture", Ref.to(texture)),
                    Names.unique(texture.name(), materials)));
  }

  /** The object must have a Look. A new material joins the project. */
  public static Project wear(Project project, SceneObject object, Material material) {
    return ObjectEdits.change(
        project.with(material),
        List.of(object),
        each ->
            each.with(
                Descriptor.with(
                    each.component(Look.class).orElseThrow(), "material", Ref.to(material))));
  }
}
