package dev.deckle.studio.tool.character;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.linking.Silhouette;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.material.Thumbnail;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.screen.paint.Artwork;
import java.awt.image.BufferedImage;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A character as the player sees it, unturned and at its size in the world.
 *
 * @param frame what the drawing covers
 */
public record SideView(BufferedImage drawing, Bounds frame, Silhouette silhouette) {
  private static final int PIXELS = 512;

  /** Slow. Refuses a character with no model, or none that can be seen from the side. */
  public static SideView of(SceneObject inWorld, Project project, Artwork files) {
    Place place = Place.of(inWorld.name());
    Mesh mesh =
        files
            .of(
                project
                    .modelOf(inWorld)
                    .orElseThrow(
                        () -> new Refusal(place, "It has no model. Choose one in its Look.")))
            .transformed(Affine.scaling(inWorld.placement().scale()));
    Function<Surface, Finish> finishes =
        surface -> new Wardrobe(project, files).finish(inWorld, surface);
    Supplier<Refusal> unseen =
        () ->
            new Refusal(
                place,
                "Nothing of its model can be seen along Z. Choose a model that faces that way.");
    Silhouette solid = Silhouette.of(mesh).orElseThrow(unseen);
    BufferedImage drawing = Thumbnail.fromSide(mesh, finishes, PIXELS);
    Bounds frame = Thumbnail.frameOf(mesh);
    boolean hasHoles =
        mesh.sections().stream().anyMatch(section -> finishes.apply(section.surface()).cutOut());
    return new SideView(
        drawing, frame, hasHoles ? Silhouette.of(drawing, frame).orElseThrow(unseen) : solid);
  }
}
