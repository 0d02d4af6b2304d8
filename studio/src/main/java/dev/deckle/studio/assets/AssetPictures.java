package dev.deckle.studio.assets;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.figurine.Figurines;
import dev.deckle.shared.figurine.Mix;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.io.AssetFiles;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.material.Thumbnail;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.reticle.Gesture;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.Ids;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.shared.text.ShapedText;
import dev.deckle.shared.text.Typeface;
import dev.deckle.studio.tool.LandColours;
import dev.deckle.studio.tool.LandPlan;
import dev.deckle.studio.tool.Specimen;
import dev.deckle.studio.tool.WavePicture;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Draws the pictures on the tiles, from one value of a project. Any thread can use it. */
public record AssetPictures(Project project, AssetFiles files) {
  /** All that an asset's picture depends on; empty for a kind that has only an icon. */
  public static List<?> ingredients(Asset asset, Project project) {
    if (asset instanceof Prefab prefab) {
      return List.of(
          prefab.objects(),
          Ids.in(prefab.objects()).stream()
              .flatMap(id -> project.find(id, Asset.class).stream())
              .filter(used -> !(used instanceof Prefab))
              .map(used -> ingredients(used, project))
              .toList());
    }
    if (asset instanceof CompanionKit kit) {
      return List.of(
          kit.parts(),
          kit.parts().stream()
              .flatMap(part -> project.find(part.model(), Model.class).stream())
              .map(model -> ingredients(model, project))
              .toList());
    }
    if (asset instanceof Model model) {
      return List.of(
          content(model, project),
          model.materials(),
          model.materials().stream()
              .flatMap(worn -> project.find(worn.material(), Material.class).stream())
              .map(material -> ingredients(material, project))
              .toList());
    }
    if (asset instanceof Material material) {
      return List.of(
          material,
          Ids.in(material).stream()
              .flatMap(id -> project.find(id, Texture.class).stream())
              .map(texture -> content(texture, project))
              .toList());
    }
    if (asset instanceof Terrain terrain) {
      return List.of(
          LandPlan.of(terrain, project),
          Ids.in(terrain.bands()).stream()
              .flatMap(id -> project.find(id, Texture.class).stream())
              .map(texture -> content(texture, project))
              .toList());
    }
    if (asset instanceof HandStyle style) {
      return List.of(
          style,
          project
              .find(style.handBefore(), Texture.class)
              .map(texture -> content(texture, project)));
    }
    return asset instanceof FileAsset file ? content(file, project) : List.of();
  }

  /** Empty where the asset's file cannot be read. */
  public Optional<BufferedImage> of(Asset asset, int pixels) {
    if (asset instanceof Sound sound) {
      return WavePicture.of(sound, files, pixels, pixels);
    }
    if (asset instanceof Typeface typeface) {
      return Optional.of(
          Specimen.of(typeface, files, "Aa", pixels / (1 + ShapedText.LEADING), pixels));
    }
    Wardrobe wardrobe = new Wardrobe(project, files);
    if (asset instanceof HandStyle style) {
      return Optional.of(new Gesture(style, Gesture.Moment.BEFORE).draw(wardrobe, pixels));
    }
    if (asset instanceof Terrain terrain) {
      return LandPlan.of(terrain, project)
          .map(plan -> LandColours.of(terrain.bands(), wardrobe).square(plan.land(), pixels));
    }
    if (asset instanceof Material material) {
      return Optional.of(Thumbnail.of(wardrobe.finish(material), pixels));
    }
    if (asset instanceof Texture texture) {
      return wardrobe.picture(texture).flatMap(picture -> Thumbnail.of(picture, pixels));
    }
    List<SceneObject> objects =
        asset instanceof Prefab prefab
            ? new Family(prefab).flattened().objects()
            : asset instanceof CompanionKit kit
                ? partsOf(kit)
                : List.of(new SceneObject().with(new Look(Ref.to((Model) asset), Colour.WHITE)));
    Map<Surface, Finish> finishes = new HashMap<>();
    List<Section> sections = new ArrayList<>();
    try {
      for (SceneObject object : objects) {
        for (Section section :
            project
                .modelOf(object)
                .map(model -> files.of(model).transformed(object.placement().toWorld()).sections())
                .orElse(List.of())) {
          // Two objects may dress one surface differently.
          Surface own = Surface.plain(String.valueOf(sections.size()), Colour.WHITE);
          finishes.put(
              own, wardrobe.finish(object.component(Look.class).orElseThrow(), section.surface()));
          sections.add(new Section(own, section.vertices(), section.indices()));
        }
      }
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
    return sections.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Thumbnail.of(
                new Mesh(sections), surface -> requireNonNull(finishes.get(surface)), pixels));
  }

  /** One of its companions, turned to face the picture. */
  private List<SceneObject> partsOf(CompanionKit kit) {
    Pose about = new Pose(Vec3.ZERO, Quat.around(Vec3.UP, 200));
    return new Figurines(files)
        .assemble(kit, Mix.numbered(kit, 1), project).stream()
            .flatMap(figurine -> figurine.atRest().stream())
            .map(
                part -> {
                  Pose pose = about.toWorld(part.pose());
                  return new SceneObject()
                      .with(part.limb().look())
                      .placed(
                          new Placement(
                              pose.position(), pose.rotation().degrees(), part.limb().scale()));
                })
            .toList();
  }

  private static List<?> content(FileAsset asset, Project project) {
    return List.of(asset.file(), project.unreadable().contains(asset.file().path()));
  }
}
