package dev.deckle.shared.validation;

import dev.deckle.shared.appearance.Appearance;
import dev.deckle.shared.menu.ControlNames;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.Lettered;
import dev.deckle.shared.screen.layout.Placed;
import dev.deckle.shared.screen.layout.ScreenLayout;
import dev.deckle.shared.screen.paint.Supplies;
import dev.deckle.shared.screen.shown.Legends;
import dev.deckle.shared.strings.Flaw;
import dev.deckle.shared.strings.Placeholder;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.Plurals;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import dev.deckle.shared.text.Typeface;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tries one language's strings in the game's own fonts and widgets. It is for one thread. */
final class Fitting {
  private static final int MOST_LETTERS_NAMED = 8;

  private record Spot(Id key, Plural form, int nth, String place) {}

  /** {@code alone} says that the screen has no place for other words, as with a caption. */
  private record Trial(StringKey key, String text, boolean alone, List<Flaw> flaws) {}

  private final String tag;
  private final Supplies supplies;

  /**
   * The characters that the fonts are known to have, which spares nearly every text a search of
   * them.
   */
  private final BitSet drawable = new BitSet();

  private final Map<Spot, Trial> tried = new HashMap<>();
  private final Set<Id> sharingRoom = new HashSet<>();

  Fitting(String tag, Supplies supplies) {
    this.tag = tag;
    this.supplies = supplies;
  }

  /** A changed text can only take room from those beside it. */
  void follow(StringChanges changes) {
    if (changes.reach(tag)) {
      boolean onlyWords = changes.areOfStringsAlone();
      tried.values().removeIf(trial -> !(onlyWords && trial.alone));
    }
  }

  /** The strings that have ever been tried beside other words. */
  Set<Id> sharingRoom() {
    return Collections.unmodifiableSet(sharingRoom);
  }

  /** What is wrong with one form of a string, wherever it is shown. */
  List<Flaw> of(Project project, StringKey key, Plural form, String text, List<Appearance> places) {
    if (places.isEmpty()) {
      return letters(form, text, null);
    }
    Set<Flaw> flaws = new LinkedHashSet<>();
    for (int i = 0; i < places.size(); i++) {
      Appearance place = places.get(i);
      Trial trial =
          tried.compute(
              new Spot(key.id(), form, i, place.name()),
              (spot, old) ->
                  old != null && old.key.equals(key) && old.text.equals(text)
                      ? old
                      : tryOut(project, key, form, text, place));
      flaws.addAll(trial.flaws);
      if (!trial.alone) {
        sharingRoom.add(key.id());
      }
    }
    return List.copyOf(flaws);
  }

  private Trial tryOut(Project project, StringKey key, Plural form, String text, Appearance place) {
    // As a plain text it is shown whatever the number, which is one of the widest that the form
    // has.
    Project typed =
        project.with(
            Layout.fileOf(tag), project.language(tag).with(Ref.to(key), new Translation(text)));
    List<Double> examples = Plurals.of(tag).examples(form);
    ScreenLayout layout =
        ScreenLayout.of(
            place.shown(typed, tag, examples.isEmpty() ? 1 : examples.get(examples.size() - 1)),
            supplies);
    List<Placed> overflowing = layout.overflowing();
    List<Flaw> flaws = new ArrayList<>();
    for (Placed placed : layout.placed()) {
      if (place.carriers().contains(placed.shown().key())
          && placed.widget().kind() instanceof Lettered lettered) {
        flaws.addAll(letters(form, text, lettered.legend().font()));
        if (overflowing.contains(placed)) {
          flaws.add(tooLarge(form, placed, lettered.legend(), place));
        }
        if (tag.equals(project.settings().sourceLanguage())) {
          Placeholder.in(text).stream()
              .filter(gap -> placed.shown().text().contains(gap.written()))
              .forEach(gap -> flaws.add(unfilled(form, gap, place)));
        }
      }
    }
    return new Trial(
        key,
        text,
        layout.placed().stream()
                .filter(
                    each ->
                        each.widget().kind() instanceof Lettered || !each.shown().text().isEmpty())
                .count()
            == 1,
        flaws);
  }

  private List<Flaw> letters(Plural form, String text, @Nullable Ref<Typeface> font) {
    if (isDrawable(text)) {
      return List.of();
    }
    List<String> missing = supplies.typesetter().missing(text, font);
    if (missing.isEmpty()) {
      // A widget's own font only adds to the game's others.
      if (font == null) {
        text.codePoints().forEach(drawable::set);
      }
      return List.of();
    }
    return List.of(
        new Flaw(
            Flaw.Kind.LETTERS,
            form,
            "The game's fonts lack "
                + missing.stream().limit(MOST_LETTERS_NAMED).collect(Collectors.joining(" "))
                + (missing.size() > MOST_LETTERS_NAMED ? " and more" : "")
                + ", so a player may see boxes. Import a font that has them, to be used for missing letters."));
  }

  private boolean isDrawable(String text) {
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      if (!drawable.get(text.codePointAt(i))) {
        return false;
      }
    }
    return true;
  }

  private Flaw tooLarge(Plural form, Placed placed, Legend legend, Appearance place) {
    return supplies
            .words(placed.shown().text(), legend, placed.textSize(), placed.wordsBox().width())
            .splitsWord()
        ? new Flaw(
            Flaw.Kind.WRAP,
            form,
            "A word overflows "
                + place.name()
                + ", and is broken across lines. Use a shorter one, or have the widget made wider.")
        : new Flaw(
            Flaw.Kind.OVERFLOW,
            form,
            "It overflows " + place.name() + ". Shorten it, or have it given more room.");
  }

  private static Flaw unfilled(Plural form, Placeholder gap, Appearance place) {
    return new Flaw(
        Flaw.Kind.UNFILLED,
        form,
        "Nothing takes the place of "
            + gap.written()
            + " in "
            + place.name()
            + ". "
            + (Legends.isValue(gap.name())
                ? "Only a widget that shows a string with a value fills it."
                : gap.name().startsWith(ControlNames.PREFIX)
                    ? "After the colon, put the name of one of the game's inputs, or of a control such as jump, use or move."
                    : "Put a variable's name in the braces."));
  }
}
