package dev.deckle.shared.project;

import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Doc("What is true of the whole game.")
@Label("Game")
public record Settings(
    Id id,
    @Doc("The title of the game's window and of its export.") @Label("Title") String name,
    @Doc("One line about the game.") String description,
    @Doc("Where the game begins.") @Nullable Ref<Level> firstLevel,
    @Doc("The BCP 47 tag of the language that the game is written in.") @Hidden
        String sourceLanguage,
    @Doc("The tags of the languages that it is translated into, so that a lost file is noticed.")
        @Hidden
        List<String> translations)
    implements Part, Named {
  public Settings {
    translations = translations.stream().distinct().sorted().toList();
  }

  public Settings(
      Id id,
      String name,
      String description,
      @Nullable Ref<Level> firstLevel,
      String sourceLanguage) {
    this(id, name, description, firstLevel, sourceLanguage, List.of());
  }

  public Settings withTranslations(List<String> tags) {
    return new Settings(id, name, description, firstLevel, sourceLanguage, tags);
  }

  public Settings() {
    this(Id.random(), "Untitled", "", null, "en");
  }
}
