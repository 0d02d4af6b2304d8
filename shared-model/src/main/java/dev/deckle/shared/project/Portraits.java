package dev.deckle.shared.project;

import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Thumbnail;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.screen.paint.Artwork;
import dev.deckle.shared.screen.paint.Sitters;
import dev.deckle.shared.screen.shown.Portrait;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what stands for a character, and draws it. */
public final class Portraits {
  private static final int PIXELS = 160;

  private Portraits() {}

  public static Portrait of(SceneObject character, Vec3 scale) {
    Look look = character.component(Look.class).orElseGet(Look::new);
    return new Portrait(
        character.component(Linkable.class).map(Linkable::portrait).orElse(null),
        look.model(),
        look.material(),
        look.tint(),
        scale);
  }

  static Sitters sitters(Project project, Artwork files) {
    return new Sitters(
        Stream.<Asset>concat(
                project.all(Model.class).stream(), project.all(Material.class).stream())
            .toList(),
        portrait -> draw(portrait, project, files));
  }

  /** What is missing or damaged is passed over; the problems list names it. */
  private static Optional<BufferedImage> draw(Portrait portrait, Project project, Artwork files) {
    Look look = new Look(portrait.model(), portrait.material(), portrait.tint());
    try {
      return project
          .find(portrait.model(), Model.class)
          .map(model -> files.of(model).transformed(Affine.scaling(portrait.scale())))
          .map(
              mesh ->
                  cropped(
                      Thumbnail.fromSide(
                          mesh,
                          surface -> new Wardrobe(project, files).finish(look, surface),
                          PIXELS),
                      mesh));
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
  }

  /** Without the empty sides of its square, so that a long character can fill a wide widget. */
  private static BufferedImage cropped(BufferedImage square, Mesh mesh) {
    Vec3 spare =
        Vec3.ONE
            .minus(mesh.bounds().size().times(1 / Thumbnail.frameOf(mesh).size().x()))
            .times(PIXELS / 2.0 - 1);
    return square.getSubimage(
        (int) spare.x(),
        (int) spare.y(),
        PIXELS - 2 * (int) spare.x(),
        PIXELS - 2 * (int) spare.y());
  }
}
