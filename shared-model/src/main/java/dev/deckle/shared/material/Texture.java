package dev.deckle.shared.material;

import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;

@Doc("A picture that materials can use.")
public record Texture(
    Id id,
    @Doc("Shown among the assets.") String name,
    @Doc("Its PNG or JPEG.") @Hidden FileRef file)
    implements FileAsset {
  /** Along either side, in pixels. */
  public static final int LARGEST = 8192;

  public Texture() {
    this(Id.random(), "Texture", new FileRef());
  }

  /** Refuses, by its header alone, what is no PNG or JPEG or is over the limit. */
  public static Picture.Header requireUsable(Picture picture, Place place) {
    Picture.Header header =
        picture
            .header()
            .filter(Picture.Header::isPngOrJpeg)
            .orElseThrow(
                () ->
                    new Refusal(
                        place,
                        "It is not a PNG or a JPEG, or its start is damaged. Save the picture as one of those, and import it again."));
    if (Math.max(header.width(), header.height()) > LARGEST) {
      throw new Refusal(
          place,
          "It is "
              + header.width()
              + " × "
              + header.height()
              + " pixels, and the limit is "
              + LARGEST
              + " a side. Make it smaller.");
    }
    return header;
  }

  /** Refuses a picture that cannot be read to its end. This is slow the first time. */
  public static void requireWhole(Picture picture, Place place) {
    if (!picture.isWhole()) {
      throw new Refusal(
          place,
          "The picture is damaged or cut short. Bring back an earlier copy, or save it again as an RGB picture.");
    }
  }
}
