package dev.deckle.runtime.present.material;

import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.texture.Texture2D;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.scene.Quality;
import dev.deckle.shared.terrain.Band;
import dev.deckle.shared.terrain.Bands;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Dresses the land in its terrain's bands. */
public final class LandMaterial {
  private final Materials materials;
  private final com.jme3.material.Material material;
  private final Map<Grain, Texture2D> grains = new EnumMap<>(Grain.class);
  private @Nullable Bands worn;
  private Wardrobe wardrobe;

  public LandMaterial(Materials materials, Wardrobe wardrobe) {
    this.materials = materials;
    this.wardrobe = wardrobe;
    material = materials.create("Terrain");
  }

  public com.jme3.material.Material material() {
    return material;
  }

  /** Takes textures from a newer project, at the next {@link #show}. */
  public void dress(Wardrobe newer) {
    wardrobe = newer;
    worn = null;
  }

  public void show(Bands bands, Quality quality) {
    material.setBoolean("Plain", quality == Quality.LOW);
    if (bands.equals(worn)) {
      return;
    }
    worn = bands;
    material.setParam(
        "Colours",
        com.jme3.shader.VarType.Vector3Array,
        new Vector3f[] {
          lay("Sand", bands.sand(), Grain.SAND),
          lay("Grass", bands.grass(), Grain.GRASS),
          lay("Rock", bands.rock(), Grain.ROCK)
        });
    material.setVector4(
        "Sizes",
        new Vector4f(
            (float) bands.sand().size(),
            (float) bands.grass().size(),
            (float) bands.rock().size(),
            (float) bands.patchSize()));
    material.setVector4(
        "Borders",
        new Vector4f(
            (float) bands.grassFrom(),
            (float) bands.rockFrom(),
            (float) bands.blend(),
            (float) bands.raggedness()));
    // Noise moves a cliff's edge too, and at 90° there must be none.
    material.setFloat(
        "CliffSlope", (float) Math.toRadians(bands.cliffSlope() < 90 ? bands.cliffSlope() : 180));
  }

  /** Gives a band its texture, and says what that is multiplied by. */
  private Vector3f lay(String name, Band band, Grain grain) {
    Optional<Texture2D> own =
        wardrobe
            .project()
            .find(band.texture(), dev.deckle.shared.material.Texture.class)
            .flatMap(wardrobe::picture)
            .flatMap(materials::texture);
    material.setTexture(
        name,
        own.orElseGet(
            () -> grains.computeIfAbsent(grain, any -> Materials.repeating(any.image()))));
    return Jme.vector(band.colour().linear().times(own.isPresent() ? 1 : 1 / Grain.MEAN));
  }
}
