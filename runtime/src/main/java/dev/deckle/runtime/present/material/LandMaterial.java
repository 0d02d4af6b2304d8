package dev.deckle.runtime.present.material;

import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.texture.TextureArray;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.scene.Quality;
import dev.deckle.shared.terrain.Bands;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Dresses the land in its terrain's bands. */
public final class LandMaterial {
  /**
   * Along each side, in pixels. The three textures are brought to one size, so that the shader can
   * choose among them.
   */
  private static final int LARGEST = 2048;

  private static final List<Grain> GRAINS = List.of(Grain.SAND, Grain.GRASS, Grain.ROCK);

  private final com.jme3.material.Material material;
  private @Nullable Bands worn;
  private List<Optional<Picture>> pictures = List.of();
  private List<Boolean> grained = List.of();
  private Wardrobe wardrobe;

  public LandMaterial(Materials materials, Wardrobe wardrobe) {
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
    List<dev.deckle.shared.terrain.Band> each = List.of(bands.sand(), bands.grass(), bands.rock());
    lay(
        each.stream()
            .map(
                band ->
                    wardrobe
                        .project()
                        .find(band.texture(), dev.deckle.shared.material.Texture.class)
                        .flatMap(wardrobe::picture))
            .toList());
    material.setParam(
        "Colours",
        com.jme3.shader.VarType.Vector3Array,
        IntStream.range(0, each.size())
            .mapToObj(
                i ->
                    Jme.vector(
                        each.get(i).colour().linear().times(grained.get(i) ? 1 / Grain.MEAN : 1)))
            .toArray(Vector3f[]::new));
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

  private void lay(List<Optional<Picture>> wanted) {
    if (wanted.equals(pictures)) {
      return;
    }
    pictures = wanted;
    List<Optional<BufferedImage>> own =
        wanted.stream().map(picture -> picture.flatMap(any -> any.decode(LARGEST))).toList();
    grained = own.stream().map(Optional::isEmpty).toList();
    List<BufferedImage> layers =
        IntStream.range(0, own.size())
            .mapToObj(i -> own.get(i).orElseGet(GRAINS.get(i)::picture))
            .toList();
    int side =
        layers.stream()
            .mapToInt(layer -> Math.max(layer.getWidth(), layer.getHeight()))
            .max()
            .orElseThrow();
    TextureArray textures =
        new TextureArray(
            layers.stream()
                .map(layer -> Pixels.image(side, side, stretched(layer, side)))
                .toList());
    textures.setWrap(com.jme3.texture.Texture.WrapMode.Repeat);
    textures.setMinFilter(com.jme3.texture.Texture.MinFilter.Trilinear);
    material.setTexture("Textures", textures);
  }

  private static int[] stretched(BufferedImage picture, int side) {
    BufferedImage square = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = square.createGraphics();
    pen.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    pen.drawImage(picture, 0, 0, side, side, null);
    pen.dispose();
    return square.getRGB(0, 0, side, side, null, 0, side);
  }
}
