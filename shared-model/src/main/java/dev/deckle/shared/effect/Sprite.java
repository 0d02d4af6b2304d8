package dev.deckle.shared.effect;

import dev.deckle.shared.material.Texture;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc("How a layer is drawn.")
public record Sprite(
    @Doc("Separate particles, streaks along their way, or one ribbon behind the object.")
        @Label("Drawn as")
        Form form,
    @Doc("A picture for each particle, or to stretch along the ribbon.") @IfEmpty("None")
        @Nullable Ref<Texture> texture,
    @Doc("The shape of each particle.") Cutout outline,
    @Doc("How it takes light and covers what is behind it.") Shading shading,
    @Doc("How wide it is where its size curve is at 1.") @Unit("m") @Range(min = 0.001, max = 200)
        double size,
    @Doc("The fastest that one turns, either way. At 0 they all stay upright.")
        @Unit("°/s")
        @Range(min = 0, max = 3600)
        double spin,
    @Doc("How far hues stray from the layer's colours. At 1 they take in the whole rainbow.")
        @Range(min = 0, max = 1)
        double hueVariety)
    implements Conditional {

  /** What a layer's particles are joined or stretched into. */
  public enum Form {
    @Doc("Each faces the viewer.")
    PARTICLES,
    @Doc("Each is drawn out along its way, the more the faster it goes.")
    STREAKS,
    @Doc("One band along the path that the object has taken.")
    RIBBON
  }

  /** The shapes that need no texture. */
  public enum Cutout {
    @Doc("Fades towards its edge.")
    SOFT,
    @Doc("Round, with a sharp edge.")
    DISC,
    @Doc("Flutters as it spins, like paper.")
    SQUARE,
    @Doc("Has five points.")
    STAR,
    @Doc("Pointed at both ends, and flutters as it spins.")
    LEAF,
    @Doc("A thin circle.")
    HOOP
  }

  /** How a particle is mixed into the picture. */
  public enum Shading {
    @Doc("As bright as the level's daylight makes it, like smoke or leaves.")
    LIT,
    @Doc("Its full colour, even in the dark.")
    BRIGHT,
    @Doc("Adds its light to what is behind it, like fire or magic.")
    GLOWING
  }

  public Sprite() {
    this(Form.PARTICLES, null, Cutout.SOFT, Shading.BRIGHT, 0.25, 0, 0);
  }

  @Override
  public boolean uses(String field) {
    return switch (field) {
      case "outline" -> texture == null && form != Form.RIBBON;
      case "spin" -> form == Form.PARTICLES;
      case "hueVariety" -> form != Form.RIBBON;
      default -> true;
    };
  }
}
