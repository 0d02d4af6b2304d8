package dev.deckle.shared.project;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.rule.Signal;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Quality;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.sound.Buses;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Doc("What is true of the whole game.")
@Label("Game")
public record Settings(
    Id id,
    @Doc("The title of the game's window and of its export.") @Label("Title") String name,
    @Doc("One line about the game.") String description,
    @Doc("Such as 1.0 or 0.3 beta. It is on the title screen, and in the name of an export's zip.")
        String version,
    @Doc("The picture of the game's window and program. A square of 256 pixels or more is best.")
        @IfEmpty("Built in")
        @Nullable Ref<Texture> icon,
    @Doc("Where the game begins.") @Nullable Ref<Level> firstLevel,
    @Doc("How many pieces that were cut off may be loose at once. Beyond that, the oldest vanish.")
        @Label("Piece budget")
        @Range(min = 1, max = 2000)
        int mostLoosePieces,
    @Doc("What the game starts with, until the player chooses another.") @Label("Picture quality")
        Quality quality,
    @Doc("How loud each group of sounds is.") @Label("Bus volumes") Buses buses,
    @Doc("How the title, pause and settings menus look and sound.") GameMenus menus,
    @Doc("The BCP 47 tag of the language that the game is written in.") @Hidden
        String sourceLanguage,
    @Doc("The tags of the languages that it is translated into, so that a lost file is noticed.")
        @Hidden
        List<String> translations,
    @Doc("What rules can read and change.") @Hidden List<Variable> variables,
    @Doc("The labels that objects can carry.") @Hidden List<Tag> tags,
    @Doc("The messages that rules can send.") @Hidden List<Signal> signals,
    @Doc("What the player can press, besides moving and jumping.") @Hidden List<InputAction> inputs)
    implements Part, Named {
  public Settings {
    translations = translations.stream().distinct().sorted().toList();
    variables = List.copyOf(variables);
    tags = List.copyOf(tags);
    signals = List.copyOf(signals);
    inputs = List.copyOf(inputs);
  }

  public Settings(
      Id id,
      String name,
      String description,
      @Nullable Ref<Level> firstLevel,
      String sourceLanguage) {
    this(
        id,
        name,
        description,
        "1.0",
        null,
        firstLevel,
        300,
        Quality.MEDIUM,
        new Buses(),
        new GameMenus(),
        sourceLanguage,
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of());
  }

  public Settings() {
    this(Id.random(), "Untitled", "", null, "en");
  }

  public Settings withTranslations(List<String> languageTags) {
    return Descriptor.with(this, "translations", languageTags);
  }

  /** Adds a variable, a tag, a signal or an input to its list. */
  public Settings declaring(Named added) {
    Field list =
        Descriptor.of(Settings.class).fields().stream()
            .filter(
                field ->
                    field
                        .type()
                        .equals(new FieldType.ListOf(new FieldType.Group(added.getClass()))))
            .findFirst()
            .orElseThrow();
    return Descriptor.with(
        this,
        list.name(),
        Lists.<Object>plus(List.copyOf((List<?>) requireNonNull(list.read(this))), added));
  }
}
