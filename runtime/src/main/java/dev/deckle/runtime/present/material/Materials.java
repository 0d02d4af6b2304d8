package dev.deckle.runtime.present.material;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.Vector2f;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.shared.effect.Sprite;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.material.TextureUse;
import dev.deckle.shared.material.Translucency;
import dev.deckle.shared.material.Trimmings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes materials from Deckle's definitions, and decodes each texture once. */
public final class Materials {
  private final AssetManager assets;
  private final Map<Picture, Optional<Texture2D>> textures = new HashMap<>();

  private final Texture2D blank = new Texture2D(Pixels.image(1, 1, new int[] {-1}));

  public Materials(AssetManager assets) {
    this.assets = assets;
  }

  /** A new material from {@code deckle/materials/NAME.j3md}. */
  public Material create(String name) {
    return new Material(assets, definition(name));
  }

  private static String definition(String name) {
    return "deckle/materials/" + name + ".j3md";
  }

  public Material surface(Finish finish) {
    Trimmings trimmings = finish.trimmings();
    Material material =
        trimmings.cover().shows()
            ? new CoveredMaterial(assets, definition("Surface"), finish.cutOut(), trimmings.cover())
            : new SurfaceMaterial(assets, definition("Surface"), finish.cutOut());
    trim(material, trimmings);
    material.setVector3("Colour", Jme.vector(finish.colour().linear()));
    material.setBoolean("Painted", finish.painted());
    material.setBoolean("CutOut", finish.cutOut());
    material.setFloat("Glow", (float) finish.glow());
    if (finish.shine() > 0) {
      material.setVector2(
          "Shine", new Vector2f((float) finish.shine(), (float) finish.sharpness()));
    }
    if (finish.texture() != null) {
      textures
          .computeIfAbsent(finish.texture(), Materials::decode)
          .ifPresent(texture -> material.setTexture("Texture", texture));
    }
    return material;
  }

  private void trim(Material material, Trimmings trimmings) {
    Translucency translucency = trimmings.translucency();
    if (translucency.shows()) {
      material.setVector3(
          "Translucency",
          Jme.vector(translucency.colour().linear().times(Math.min(translucency.amount(), 1))));
    }
    if (trimmings.picture(TextureUse.GLOW).isPresent()) {
      material.setVector3("GlowColour", Jme.vector(trimmings.glow().linear()));
    }
    trimmings
        .pictures()
        .forEach(
            (use, picture) ->
                textures
                    .computeIfAbsent(picture, Materials::decode)
                    .ifPresent(texture -> material.setTexture(parameterOf(use), texture)));
  }

  private static String parameterOf(TextureUse use) {
    return switch (use) {
      case COVER -> "CoverMap";
      case COVER_MASK -> "CoverMask";
      case TRANSLUCENCY -> "TranslucencyMap";
      case NORMAL -> "NormalMap";
      case GLOW -> "GlowMap";
      case OCCLUSION -> "OcclusionMap";
    };
  }

  public Material particles(Sprite look, @Nullable Picture picture) {
    Material material = create("Particle");
    Optional<Texture2D> texture =
        picture == null ? Optional.empty() : textures.computeIfAbsent(picture, Materials::decode);
    // Left unset, it would share its unit with the fog's noise, and OpenGL would draw nothing.
    material.setTexture("Texture", texture.orElse(blank));
    material.setInt("Form", List.of(Sprite.Form.values()).indexOf(look.form()));
    material.setInt(
        "Outline",
        texture.isPresent() ? -1 : List.of(Sprite.Cutout.values()).indexOf(look.outline()));
    material.setInt("Shading", List.of(Sprite.Shading.values()).indexOf(look.shading()));
    return material;
  }

  private static Optional<Texture2D> decode(Picture picture) {
    return picture
        .decode()
        .map(
            image -> {
              Texture2D texture =
                  new Texture2D(
                      Pixels.image(
                          image.getWidth(),
                          image.getHeight(),
                          image.getRGB(
                              0,
                              0,
                              image.getWidth(),
                              image.getHeight(),
                              null,
                              0,
                              image.getWidth())));
              texture.setWrap(Texture.WrapMode.Repeat);
              texture.setMinFilter(Texture.MinFilter.Trilinear);
              return texture;
            });
  }
}
