package dev.deckle.shared.screen;

import dev.deckle.shared.material.Texture;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import org.jspecify.annotations.Nullable;

@Doc("One of the project's textures.")
@Label("Picture")
public record PictureWidget(
    @Doc("The picture.") @Nullable Ref<Texture> texture,
    @Doc("What happens where the widget has another shape than the picture.") Fitting fit)
    implements WidgetKind {
  /** The ways of putting a picture in a box. */
  public enum Fitting {
    @Doc("All of it is seen.")
    WHOLE,
    @Doc("It covers the widget, and the rest is cut off.")
    COVER,
    @Doc("It is pulled to the widget's shape.")
    STRETCH
  }

  public PictureWidget() {
    this(null, Fitting.WHOLE);
  }

  @Override
  public Widget dressed(Widget plain) {
    return plain.with("framing", plain.framing().fixed(128, 128));
  }
}
