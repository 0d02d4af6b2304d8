package dev.deckle.shared.material;

import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.InLanguage;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.PickFrom;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Doc("A picture for materials, screens and particles.")
public record Texture(
    Id id,
    @Doc("Shown among the assets.") String name,
    @Doc("The pictures that take its place in other languages, for one that has words in it.")
        @Label("In other languages")
        List<TextureVersion> versions,
    @Doc("Its PNG or JPEG.") @Hidden FileRef file)
    implements FileAsset {
  @Doc("A picture for one language.")
  @Label("Version")
  @Says("in {language} show {instead}")
  public record TextureVersion(
      @Doc("Whose readers see it.") @PickFrom(PickFrom.Source.LANGUAGES) String language,
      @Doc("The picture that they see.") @Label("Picture") @Nullable Ref<Texture> instead)
      implements InLanguage<Texture> {
    public TextureVersion() {
      this("", null);
    }
  }

  /** Along either side, in pixels. */
  public static final int LARGEST = 8192;

  public Texture {
    versions = List.copyOf(versions);
  }

  public Texture(Id id, String name, FileRef file) {
    this(id, name, List.of(), file);
  }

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
