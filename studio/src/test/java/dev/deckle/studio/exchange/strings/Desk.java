package dev.deckle.studio.exchange.strings;

import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A project, and a folder through which files of strings come and go. */
final class Desk {
  private final Path folder;
  Project project = Project.of(new Settings());

  Desk(Path folder) {
    this.folder = folder;
  }

  Path file(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content);
  }

  StringMerge preview(Path file, Hints hints) {
    return new StringMerge(project, StringFile.read(file, hints, project));
  }

  /** The project's text stays in a conflict. */
  StringMerge take(Path file, Hints hints) {
    StringMerge merge = preview(file, hints);
    project = merge.result(change -> false);
    return merge;
  }

  StringMerge take(Path file) {
    return take(file, Hints.NONE);
  }

  StringMerge take(String name, String content) throws IOException {
    return take(file(name, content));
  }

  Path export(Format format, @Nullable String tag) {
    Path file = folder.resolve("out." + format.endings().get(0));
    new Outgoing(project).write(file, format, tag);
    return file;
  }

  StringKey key(String name) {
    return project.stringKeys().stream()
        .filter(key -> key.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  Translation translation(String name, String tag) {
    return language(tag).translation(Ref.to(key(name)));
  }

  Translation.State state(String name, String tag) {
    return translation(name, tag).state(translation(name, "en"));
  }

  void change(String name, String tag, UnaryOperator<Translation> change) {
    project =
        project.with(
            Layout.fileOf(language(tag)),
            language(tag).with(Ref.to(key(name)), change.apply(translation(name, tag))));
  }

  void type(String name, String tag, String text) {
    change(name, tag, old -> old.withText(Plural.OTHER, text));
  }

  /** Every text, as "key tag=text", or in a plural "key tag.form=text". */
  List<String> texts() {
    List<String> texts = new ArrayList<>();
    for (StringKey key : project.stringKeys()) {
      for (Language language : project.languages()) {
        language
            .translation(Ref.to(key))
            .texts()
            .forEach(
                (form, text) ->
                    texts.add(
                        key.name()
                            + " "
                            + language.tag()
                            + (key.plural() ? "." + form.keyword() : "")
                            + "="
                            + text));
      }
    }
    return texts;
  }

  static String warnings(StringMerge merge) {
    return merge.warnings().stream().map(Problem::toString).collect(Collectors.joining("\n"));
  }

  private Language language(String tag) {
    return project.languages().stream()
        .filter(language -> language.tag().equals(tag))
        .findFirst()
        .orElseThrow();
  }
}
