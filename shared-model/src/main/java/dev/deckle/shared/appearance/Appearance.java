package dev.deckle.shared.appearance;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.screen.shown.Shown;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import java.util.List;

/** One place where the player reads a string. It serves for as long as only translations change. */
public final class Appearance {
  private static final String DYE = "\uE000";

  private final Staging staging;
  private final StringKey key;
  private final List<String> carriers;

  Appearance(Staging staging, Project project, StringKey key) {
    this.staging = staging;
    this.key = key;
    // A string reaches a widget in many ways, so it is given a text that no other has, which is
    // then looked for.
    String tag = project.settings().sourceLanguage();
    Project dyed =
        project.with(Layout.fileOf(tag), project.source().with(Ref.to(key), new Translation(DYE)));
    carriers =
        staging
            .shown(dyed, key, tag, 1)
            .all()
            .filter(each -> !(staging instanceof OnScreen on) || on.holds(each.widget()))
            .filter(each -> each.text().contains(DYE))
            .map(Shown::key)
            .toList();
  }

  /** For a string that nothing shows: by itself, in the game's own font. */
  public static Appearance alone(Project project, StringKey key) {
    return new Appearance(
        new InCaption("On no screen yet", new Layer.Caption("", 0.5, 0.05, Colour.WHITE, 1), false),
        project,
        key);
  }

  /** Where it is, in a designer's words. */
  public String name() {
    return staging.name();
  }

  /** The keys of the widgets whose words hold the string. */
  public List<String> carriers() {
    return carriers;
  }

  /**
   * The screen as the player has it then. {@code count} is the number that a plural string is shown
   * for.
   */
  public ShownScreen shown(Project project, String languageTag, double count) {
    return staging.shown(project, key, languageTag, count);
  }

  /** That screen, after whatever the game draws under it. */
  public List<ShownScreen> layers(Project project, String languageTag, double count) {
    return Lists.plus(staging.behind(project, languageTag), shown(project, languageTag, count));
  }
}
