package dev.deckle.studio.edit;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Usage;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.Lettered;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.strings.PseudoLanguage;
import dev.deckle.shared.strings.StringKey;
import java.util.Optional;
import java.util.Set;

/** Lets words be typed onto a widget, and keeps them where they belong: in the table of strings. */
public final class WidgetWords {

  private WidgetWords() {}

  /** Empty for a widget that shows no string. */
  public static Optional<String> of(Project project, Widget widget, String languageTag) {
    return widget.kind() instanceof Lettered lettered && lettered.legend().uses("string")
        ? Optional.of(
            Optional.ofNullable(lettered.legend().string())
                .map(project.texts(typedIn(project, languageTag))::get)
                .orElse(""))
        : Optional.empty();
  }

  /**
   * In the source language, a widget that shares its string gets one of its own, so that retyping a
   * copy leaves the original alone. In another, it is a translation.
   */
  public static Project type(
      Project project, Screen screen, Widget widget, String shownTag, String text) {
    String languageTag = typedIn(project, shownTag);
    Legend legend = ((Lettered) widget.kind()).legend();
    String source = project.settings().sourceLanguage();
    StringKey old = project.find(legend.string(), StringKey.class).orElse(null);
    if (old != null
        && (!languageTag.equals(source) || Usage.of(Set.of(old.id()), project).size() == 1)) {
      return StringEdits.setText(project, languageTag, Ref.to(old), text);
    }
    String brief = NewStrings.brief(text);
    StringKey key =
        NewStrings.keyFor(project, screen.name(), brief.isEmpty() ? widget.name() : brief);
    Widget worded =
        widget.with(
            "kind", Descriptor.with(widget.kind(), "legend", legend.with("string", Ref.to(key))));
    /* A name that the designer chose is kept. */
    String stem = widget.name().replaceFirst(" \\d+$", "");
    boolean unnamed =
        stem.equals(Words.label(widget.kind().getClass()))
            || stem.equals(NewStrings.brief(of(project, widget, source).orElse("")));
    return NewStrings.add(project, key, text)
        .with(unnamed && !brief.isEmpty() ? WidgetEdits.named(screen, worded, brief) : worded);
  }

  /** The pseudo-language is made from the source, so that is what is typed there. */
  private static String typedIn(Project project, String shownTag) {
    return PseudoLanguage.is(shownTag) ? project.settings().sourceLanguage() : shownTag;
  }
}
