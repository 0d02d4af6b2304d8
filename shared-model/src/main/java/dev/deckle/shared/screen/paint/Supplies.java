package dev.deckle.shared.screen.paint;

import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.PictureWidget;
import dev.deckle.shared.screen.layout.Gauge;
import dev.deckle.shared.screen.shown.Portrait;
import dev.deckle.shared.text.ShapedText;
import dev.deckle.shared.text.Typeface;
import dev.deckle.shared.text.Typesetter;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;

/** A project's fonts and pictures, for one language. It is for one thread. */
public final class Supplies implements Gauge {
  private final List<Typeface> typefaces;
  private final List<Texture> textures;
  private final Artwork files;
  private final Sitters sitters;
  private final String languageTag;
  private final Typesetter typesetter;

  public Supplies(
      List<Typeface> typefaces,
      List<Texture> textures,
      Artwork files,
      Sitters sitters,
      String languageTag) {
    this.sitters = sitters;
    this.typefaces = typefaces;
    this.textures = textures;
    this.files = files;
    this.languageTag = languageTag;
    typesetter = new Typesetter(typefaces, files, languageTag);
  }

  public Typesetter typesetter() {
    return typesetter;
  }

  /** Whether it draws everything as another does, so that nothing need be drawn again. */
  public boolean isLike(Supplies other) {
    return this == other
        || (typefaces.equals(other.typefaces)
            && textures.equals(other.textures)
            && sitters.drawnFrom().equals(other.sitters.drawnFrom())
            && files.equals(other.files)
            && languageTag.equals(other.languageTag));
  }

  @Override
  public Extent words(String text, Legend legend, double size, double widest) {
    if (text.isEmpty()) {
      return new Extent(0, 0, false);
    }
    ShapedText shaped = typesetter.shape(text, legend.font(), size, widest);
    return new Extent(shaped.width(), shaped.height(), shaped.splitsWord());
  }

  @Override
  public Extent picture(PictureWidget picture) {
    return pictureOf(picture)
        .flatMap(Picture::header)
        .map(header -> new Extent(header.width(), header.height(), false))
        .orElse(Extent.UNKNOWN_PICTURE);
  }

  Optional<BufferedImage> drawingOf(Portrait portrait) {
    return sitters.drawing().apply(portrait);
  }

  /** What is missing or damaged is passed over; the problems list names it. */
  Optional<Picture> pictureOf(PictureWidget picture) {
    try {
      return textures.stream()
          .filter(texture -> Ref.to(texture).equals(picture.texture()))
          .findFirst()
          .map(files::pictureOf);
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
  }
}
