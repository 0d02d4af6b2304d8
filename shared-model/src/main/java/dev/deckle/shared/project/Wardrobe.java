package dev.deckle.shared.project;

import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Pictures;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.scene.SceneObject;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Says what each surface wears. What is missing or damaged is passed over; the problems list names
 * it.
 */
public record Wardrobe(Project project, Pictures pictures, UnaryOperator<Material> altered) {
  /** With every material as the project has it. */
  public Wardrobe(Project project, Pictures pictures) {
    this(project, pictures, UnaryOperator.identity());
  }

  /**
   * The look's material, or else the one that its model has for the surface, or else the surface's
   * own.
   */
  public Finish finish(Look look, Surface surface) {
    Optional<Material> worn =
        surface.inside()
            ? Optional.empty()
            : project
                .find(look.material(), Material.class)
                .or(
                    () ->
                        project
                            .find(look.model(), Model.class)
                            .flatMap(model -> model.materialOf(surface.name()))
                            .flatMap(chosen -> project.find(chosen, Material.class)));
    return worn.map(
            material ->
                material.overModel() ? finish(material).over(Finish.of(surface)) : finish(material))
        .orElseGet(() -> Finish.of(surface))
        .tinted(look.tint());
  }

  /**
   * As its look has it, but the face of a cut wears the object's inside material, or else its
   * inside colour under the object's top cover.
   */
  public Finish finish(SceneObject object, Surface surface) {
    Look look = object.component(Look.class).orElseGet(Look::new);
    return object
        .component(Cuttable.class)
        .filter(any -> surface.inside())
        .flatMap(cuttable -> project.find(cuttable.insideMaterial(), Material.class))
        .map(material -> finish(material).tinted(look.tint()))
        .orElseGet(
            () ->
                surface.inside() ? underCover(finish(look, surface), look) : finish(look, surface));
  }

  private Finish underCover(Finish cap, Look look) {
    Stream<Material> worn =
        project
            .find(look.material(), Material.class)
            .map(Stream::of)
            .orElseGet(
                () ->
                    project.find(look.model(), Model.class).stream()
                        .flatMap(model -> model.materials().stream())
                        .flatMap(
                            chosen -> project.find(chosen.material(), Material.class).stream()));
    return worn.map(material -> finish(material).trimmings())
        .filter(trimmings -> trimmings.cover().shows())
        .findFirst()
        .map(trimmings -> cap.trimmed(trimmings.coverAlone()))
        .orElse(cap);
  }

  public Finish finish(Material material) {
    return Finish.of(
        altered.apply(material),
        texture -> project.find(texture, Texture.class).flatMap(this::picture));
  }

  /** One for each of the mesh's sections. */
  public List<Finish> finishes(Look look, Mesh mesh) {
    return mesh.sections().stream().map(section -> finish(look, section.surface())).toList();
  }

  public Optional<Picture> picture(Texture texture) {
    try {
      return Optional.of(pictures.pictureOf(texture));
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
  }
}
