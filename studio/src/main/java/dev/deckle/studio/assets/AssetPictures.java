package dev.deckle.studio.assets;

import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.io.AssetFiles;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.Ref;
import dev.deckle.studio.tool.Thumbnail;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;

/** Draws the pictures on the tiles, from one value of a project. Any thread can use it. */
record AssetPictures(Project project, AssetFiles files) {
  /** All that an asset's picture depends on; empty for a kind that has only an icon. */
  static List<?> ingredients(Asset asset, Project project) {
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
          project
              .find(material.texture(), Texture.class)
              .map(texture -> content(texture, project)));
    }
    return asset instanceof Texture texture ? content(texture, project) : List.of();
  }

  /** Empty where the asset's file cannot be read. */
  Optional<BufferedImage> of(Asset asset, int pixels) {
    Wardrobe wardrobe = new Wardrobe(project, files);
    if (asset instanceof Material material) {
      return Optional.of(Thumbnail.of(wardrobe.finish(material), pixels));
    }
    if (asset instanceof Texture texture) {
      return wardrobe.picture(texture).flatMap(picture -> Thumbnail.of(picture, pixels));
    }
    Model model = (Model) asset;
    Look look = new Look(Ref.to(model), Colour.WHITE);
    try {
      return Optional.of(
          Thumbnail.of(files.of(model), surface -> wardrobe.finish(look, surface), pixels));
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
  }

  private static List<?> content(FileAsset asset, Project project) {
    return List.of(asset.file(), project.unreadable().contains(asset.file().path()));
  }
}
