package dev.deckle.shared.component.link;

import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.linking.CharacterOutline;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Unit;
import dev.deckle.shared.strings.StringKey;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

@Doc(
    "Joins the player's party, and can then be placed and linked. It is seen along -Z, and is solid only while it is placed.")
@Label("Character")
public record Linkable(
    @Doc("What the player knows it as.") @Label("Name") @IfEmpty("The object's name")
        @Nullable Ref<StringKey> title,
    @Doc("Stands for it in the party bar.") @IfEmpty("A drawing of it")
        @Nullable Ref<Texture> portrait,
    @Doc(
            "The corners of what it links and collides by, in its model's own space. With none, it is wrapped in film.")
        @Unit("m")
        @Hidden
        List<Vec3> outline,
    @Doc("How much it makes a chain sag.") @Unit("kg") @Range(min = 0.001, max = 10_000)
        double mass,
    @Doc("Whether it is in the party from the start, with no need to be found.")
        boolean startsInParty,
    @Doc("How near the player must come for it to join. At 0 only a rule can give it.")
        @Label("Found within")
        @Unit("m")
        @Range(min = 0, max = 100)
        @Live
        double findDistance,
    @Doc(
            "An object under it that is there only while it is placed. So is all that is under that, and only then do their rules run.")
        @IfEmpty("None")
        @Nullable Ref<Thing> ability)
    implements Component, Conditional {
  public static final int MOST_CORNERS = 128;

  public Linkable {
    outline = List.copyOf(outline);
  }

  public Linkable() {
    this(null, null, List.of(), 6, false, 0.3, null);
  }

  /**
   * At an object's scale. Where its own corners make no outline, it is the film round the mesh,
   * which is in the model's space.
   */
  public Optional<CharacterOutline> outlineOf(Vec3 scale, Supplier<Mesh> mesh) {
    return CharacterOutline.of(outline.stream().map(scale::times).toList())
        .or(() -> CharacterOutline.round(mesh.get().points().stream().map(scale::times).toList()));
  }

  @Override
  public List<Class<? extends Component>> needs() {
    return List.of(Look.class);
  }

  @Override
  public boolean uses(String field) {
    return !field.equals("findDistance") || !startsInParty;
  }
}
