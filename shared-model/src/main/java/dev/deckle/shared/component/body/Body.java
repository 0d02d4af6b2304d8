package dev.deckle.shared.component.body;

import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Doc("Makes the object solid.")
public record Body(
    @Doc(
            "Fixed never moves, moved follows a path or a timeline, and dynamic falls and can be pushed.")
        Motion motion,
    @Doc("What it collides by.") Shape shape,
    @Doc("Which of its model's hull sets to use. A model with none collides as if wrapped in film.")
        @IfEmpty("The model's first")
        @Nullable Ref<HullSet> hullSet,
    @Doc("The weight of the whole object. Cut pieces share it by volume.")
        @Unit("kg")
        @Range(min = 0.001, max = 100_000)
        double mass,
    @Doc("0 slides like ice, and 1 grips like rubber.") @Range(min = 0, max = 2) double friction,
    @Doc(
            "The share of its speed that it keeps when it bounces. The bouncier of two bodies decides.")
        @Range(min = 0, max = 1)
        double bounce,
    @Doc("The collision layer that it is on.") CollisionLayer layer,
    @Doc(
            "Layers that it passes through. Two bodies collide unless either passes through the other's.")
        List<CollisionLayer> passesThrough)
    implements Component {
  /** How far physics grows each hull, in metres. Bullet's default of 4 cm would show as a gap. */
  public static final double MARGIN = 0.004;

  /** What decides where a body is. */
  public enum Motion {
    @Doc("Never moves.")
    FIXED,
    @Doc("Follows a path or a timeline, and pushes what is in its way.")
    MOVED,
    @Doc("Falls, and can be pushed.")
    DYNAMIC
  }

  /** What a body collides by. */
  public enum Shape {
    @Doc("The convex parts of a hull set.")
    HULL_SET,
    @Doc("A true sphere as wide as the model, which rolls smoothly.")
    BALL
  }

  public Body {
    passesThrough = List.copyOf(passesThrough);
  }

  public Body() {
    this(Motion.FIXED, Shape.HULL_SET, null, 10, 0.6, 0, CollisionLayer.WORLD, List.of());
  }

  @Override
  public List<Class<? extends Component>> needs() {
    return List.of(Look.class);
  }
}
