package dev.deckle.shared.timeline;

import dev.deckle.shared.material.Material;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.PickFrom;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Widget;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Doc("The property that a clip animates.")
public record Animated(
    @Doc("What kind of thing it belongs to.") @Label("Of") Owner owner,
    @Doc("The objects to change. Self is that of the rule that plays the timeline.") Target object,
    @Doc("The material to change, on everything that wears it.") @Nullable Ref<Material> material,
    @Doc("The widget to change, wherever its screen is shown.") @Nullable Ref<Widget> widget,
    @Doc("What to change.") @PickFrom(PickFrom.Source.ANIMATED) String property)
    implements Conditional {
  /** The kinds of thing that have properties. */
  public enum Owner {
    @Doc("An object, a light or a camera.")
    @Label("An object")
    OBJECT,
    @Doc("A part of a screen.")
    @Label("A widget")
    WIDGET,
    @Doc("A material.")
    @Label("A material")
    MATERIAL,
    @Doc("The level's sky, sun, fog and world bend.")
    @Label("The sky")
    SKY,
    @Doc("The level's bloom, sharpening and colour grading.")
    @Label("The filters")
    FILTERS
  }

  public Animated() {
    this(Owner.OBJECT, new Target(), null, null, "");
  }

  public static Animated of(Target object, String property) {
    return new Animated(Owner.OBJECT, object, null, null, property);
  }

  public static Animated of(Widget widget, String property) {
    return new Animated(Owner.WIDGET, new Target(), null, Ref.to(widget), property);
  }

  public static Animated of(Material material, String property) {
    return new Animated(Owner.MATERIAL, new Target(), Ref.to(material), null, property);
  }

  public static Animated ofSky(String property) {
    return new Animated(Owner.SKY, new Target(), null, null, property);
  }

  public static Animated ofFilters(String property) {
    return new Animated(Owner.FILTERS, new Target(), null, null, property);
  }

  public Animated withProperty(String path) {
    return Descriptor.with(this, "property", path);
  }

  /** The one thing that it names, if it names one. */
  public Optional<Id> chosen() {
    Ref<?> reference =
        switch (owner) {
          case OBJECT -> object.kind() == Target.Kind.CHOSEN ? object.which() : null;
          case WIDGET -> widget;
          case MATERIAL -> material;
          case SKY, FILTERS -> null;
        };
    return Optional.ofNullable(reference).map(Ref::id);
  }

  @Override
  public boolean uses(String field) {
    return switch (field) {
      case "object" -> owner == Owner.OBJECT;
      case "widget" -> owner == Owner.WIDGET;
      case "material" -> owner == Owner.MATERIAL;
      default -> true;
    };
  }
}
