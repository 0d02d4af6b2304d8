package dev.deckle.shared.text;

import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Label;

@Doc("A font that screens can use.")
@Label("Font")
public record Typeface(
    Id id,
    @Doc("Shown among the assets.") String name,
    @Doc("Which text is drawn in it.") @Label("Used for") Role role,
    @Doc(
            "A language's code, such as ja. In that language it is tried before the other fonts for missing letters.")
        @Label("Best for")
        String language,
    @Doc("Its copyright notice and licence, which go wherever the game does.") @Hidden
        String licence,
    @Doc("Its TrueType or OpenType file.") @Hidden FileRef file)
    implements FileAsset, Conditional {
  /** Where a font is used without being asked for. */
  public enum Role {
    @Doc("Only the widgets that choose it.")
    @Label("Where it is chosen")
    CHOSEN,
    @Doc("All text that chooses no other font.")
    @Label("All text")
    MAIN,
    @Doc("The letters that a text's own font lacks.")
    @Label("Missing letters")
    FALLBACK
  }

  public Typeface() {
    this(Id.random(), "Font", Role.CHOSEN, "", "", new FileRef());
  }

  @Override
  public boolean uses(String field) {
    return !field.equals("language") || role == Role.FALLBACK;
  }
}
