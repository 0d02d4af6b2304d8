package dev.deckle.studio.edit;

import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.io.AssetFiles;
import dev.deckle.shared.linking.CharacterOutline;
import dev.deckle.shared.linking.PictureCard;
import dev.deckle.shared.linking.Silhouette;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Ref;
import java.util.List;

/**
 * Adds characters that work as soon as the player has a party. The blank stands on the floor, and
 * has no components.
 */
public record CharacterEdits(AssetFiles files) {
  /** In metres: the longer side of a character that is made from a picture. */
  private static final double PICTURE_SIZE = 1;

  /** Slow for a large picture. Refuses one that is damaged or wholly see-through. */
  public List<Vec3> trace(Texture texture) {
    Picture picture = files.pictureOf(texture);
    Texture.requireWhole(picture, Place.of(texture.name()));
    return Silhouette.of(picture, cardFor(texture).bounds())
        .map(silhouette -> silhouette.corners(Silhouette.USUAL_TOLERANCE, Linkable.MOST_CORNERS))
        .filter(corners -> CharacterOutline.of(corners).isPresent())
        .orElseThrow(
            () ->
                new Refusal(
                    Place.of(texture.name()),
                    "Next to nothing of the picture is solid, so it has no outline. Choose another."));
  }

  /** A card that wears the picture, cut out, with the outline that {@link #trace} gave. */
  public Project addPicture(
      Project project, Arrangement level, SceneObject blank, Texture texture, List<Vec3> outline) {
    Material fresh =
        Descriptor.with(
            Descriptor.with(
                Descriptor.with(new Material(), "texture", Ref.to(texture)),
                "laid",
                Material.Laid.BY_MODEL),
            "cutOut",
            true);
    List<Material> materials = project.all(Material.class);
    Material material =
        materials.stream()
            .filter(
                known ->
                    known.equals(
                        Descriptor.with(Names.renamed(fresh, known.name()), "id", known.id())))
            .findFirst()
            .orElseGet(() -> Names.renamed(fresh, Names.unique(texture.name(), materials)));
    Linkable character =
        Descriptor.with(
            Descriptor.with(new Linkable(), "outline", outline), "portrait", Ref.to(texture));
    Project added =
        new ModelEdits(files)
            .addDrawn(
                project,
                level,
                blank.with(character),
                "Picture card",
                new BlockOut(cardFor(texture), List.of()));
    return Dressing.wear(added, blank, material);
  }

  /** A plump one with two eyes. Being convex, it needs no outline of its own. */
  public Project addPlain(Project project, Arrangement level, SceneObject blank) {
    Surface eye = Surface.plain("Eyes", new Colour(0x22262e));
    Mesh mesh =
        new Mesh(
            List.of(
                lump(
                    new Vec3(0, 0.3, 0),
                    new Vec3(0.9, 0.6, 0.6),
                    Surface.plain("Coat", new Colour(0xe9a85c))),
                lump(new Vec3(-0.13, 0.37, 0.265), new Vec3(0.07, 0.11, 0.06), eye),
                lump(new Vec3(0.13, 0.37, 0.265), new Vec3(0.07, 0.11, 0.06), eye)));
    return new ModelEdits(files)
        .addDrawn(
            project, level, blank.with(new Linkable()), "Character", new BlockOut(mesh, List.of()));
  }

  private static Section lump(Vec3 centre, Vec3 size, Surface surface) {
    return Convex.wrapping(
            BlockOut.sphere().hulls().get(0).points().stream()
                .map(point -> point.minus(Vec3.UP.times(0.5)).times(size).plus(centre).rounded(4))
                .toList())
        .toSection(surface);
  }

  private Mesh cardFor(Texture texture) {
    return PictureCard.of(files.pictureOf(texture).header().orElseThrow(), PICTURE_SIZE);
  }
}
