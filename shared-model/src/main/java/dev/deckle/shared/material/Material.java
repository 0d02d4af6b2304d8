package dev.deckle.shared.material;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Doc("How a surface looks. Changing it changes everything that wears it.")
public record Material(
    Id id,
    @Doc("Shown among the assets.") String name,
    @Doc("Multiplies the texture; white leaves it as it is.") @Live Colour colour,
    @Doc("A picture to cover the surface with.") @IfEmpty("None") @Nullable Ref<Texture> texture,
    @Doc(
            "By size keeps the texture the same size however an object is scaled. By the model's UVs puts it where the artist did.")
        Laid laid,
    @Doc("How wide one copy of the texture is, where it is laid by size.")
        @Unit("m")
        @Range(min = 0.01, max = 1000)
        double size,
    @Doc("How many copies fit across the model's UVs, where it is laid by those.")
        @Unit("×")
        @Range(min = 0.01, max = 1000)
        double repeat,
    @Doc("Whether the texture's see-through parts are holes, as in leaves or netting.")
        @Label("Cut-out")
        boolean cutOut,
    @Doc("0 is rough, with no highlight; 1 is polished, with a small bright one.")
        @Range(min = 0, max = 1)
        @Live
        double shine,
    @Doc("At 1 it shows its full colour even in the dark. It lights nothing else.")
        @Range(min = 0, max = 1)
        @Live
        double glow,
    @Doc(
            "Keeps the colours and textures that the artist gave the model, and adds to them. Use it to put a top cover on an imported model.")
        @Label("Over the model")
        boolean overModel,
    @Doc(
            "Grass, moss or snow that lies on whatever faces up in the world, however the object is turned.")
        @Label("Top cover")
        Cover cover,
    @Doc(
            "Light that comes through leaves, paper or cloth, from a lamp inside or from a lamp or the sun behind.")
        Translucency translucency,
    @Doc("Any number of textures, each under a name.") @Hidden List<ExtraTexture> extraTextures)
    implements Asset {
  /** How the texture is put on a model. */
  public enum Laid {
    BY_SIZE,
    @Label("By the model's UVs")
    BY_MODEL
  }

  public Material {
    extraTextures = List.copyOf(extraTextures);
  }

  public Material() {
    this(
        Id.random(),
        "Material",
        Colour.WHITE,
        null,
        Laid.BY_SIZE,
        1,
        1,
        false,
        0,
        0,
        false,
        Cover.NONE,
        Translucency.NONE,
        List.of());
  }
}
