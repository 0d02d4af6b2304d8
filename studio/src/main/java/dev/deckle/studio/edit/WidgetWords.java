package dev.deckle.studio.edit;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Usage;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.Lettered;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.strings.PseudoLanguage;
import dev.deckle.shared.strings.StringKey;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lets words be typed onto a widget, and keeps them where they belong: in the table of strings. */
public final class WidgetWords {
  private static final int LONGEST_NAME = 24;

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
    String brief = brief(text);
    StringKey key =
        new StringKey(
            Id.random(),
            freeKey(
                project, slug(screen.name()) + "." + slug(brief.isEmpty() ? widget.name() : brief)),
            "");
    Widget worded =
        widget.with(
            "kind", Descriptor.with(widget.kind(), "legend", legend.with("string", Ref.to(key))));
    /* A name that the designer chose is kept. */
    String stem = widget.name().replaceFirst(" \\d+$", "");
    boolean unnamed =
        stem.equals(Words.label(widget.kind().getClass()))
            || stem.equals(brief(of(project, widget, source).orElse("")));
    return StringEdits.setText(StringEdits.addKey(project, key), source, Ref.to(key), text)
        .with(unnamed && !brief.isEmpty() ? WidgetEdits.named(screen, worded, brief) : worded);
  }

  /** The pseudo-language is made from the source, so that is what is typed there. */
  private static String typedIn(Project project, String shownTag) {
    return PseudoLanguage.is(shownTag) ? project.settings().sourceLanguage() : shownTag;
  }

  /** Its first few words, without placeholders or punctuation. */
  private static String brief(String text) {
    String words =
        text.replaceAll("\\{[^{}]*}|[^\\p{L}\\p{M}\\p{N}'’-]+", " ").replaceAll(" +", " ").strip();
    int cut =
        words.length() <= LONGEST_NAME ? words.length() : words.lastIndexOf(' ', LONGEST_NAME);
    return words.substring(0, Math.max(0, cut));
  }

  private static String slug(String name) {
    return name.strip().toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-");
  }

  private static String freeKey(Project project, String wanted) {
    Set<String> taken =
        project.stringKeys().stream().map(StringKey::name).collect(Collectors.toSet());
    return Stream.iterate(1, n -> n + 1)
        .map(n -> n == 1 ? wanted : wanted + "-" + n)
        .filter(name -> !taken.contains(name))
        .findFirst()
        .orElseThrow();
  }
}
