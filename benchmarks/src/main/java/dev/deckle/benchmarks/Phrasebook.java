package dev.deckle.benchmarks;

import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.StringKeys;
import dev.deckle.studio.edit.Rewrite;
import dev.deckle.studio.edit.StringEdits;
import dev.deckle.studio.exchange.Template;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import dev.deckle.studio.tool.strings.CellEdits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * Makes a project with many strings in twelve languages, in all states, of words drawn by a seeded
 * chance.
 */
final class Phrasebook {
  static final List<String> WORDS =
      List.of(
          "open the old gate with a silver key and cut each rope over your head before night falls on this quiet harbour town where nobody sleeps or sings any more"
              .split(" ", -1));
  private static final List<String> TAGS =
      List.of("da", "de", "es", "fi", "fr", "ja", "ko", "nl", "pl", "ru", "sv");

  /** Where a language's letters begin in Unicode, if they are not Latin. */
  private static final Map<String, Character> ALPHABETS = Map.of("ja", 'あ', "ko", '가', "ru", 'а');

  private Phrasebook() {}

  static Path project(Scratch scratch, int count) {
    ProjectFolder folder =
        Template.all(Installation.current())
            .get(0)
            .createAt(scratch.file("strings-" + count), "Benchmark");
    Random chance = new Random(1);
    List<StringKey> keys = new ArrayList<>(folder.saved().stringKeys());
    int first = keys.size();
    while (keys.size() < count) {
      keys.add(
          new StringKey(
              new Id(HexFormat.of().toHexDigits(chance.nextLong())),
              "dialogue.line." + keys.size(),
              chance.nextInt(4) == 0 ? phrase(chance, "en") : "",
              "",
              0,
              chance.nextInt(20) == 0,
              ""));
    }
    Project project = folder.saved().with(Layout.STRING_KEYS, new StringKeys(keys));
    for (String tag : TAGS) {
      project = StringEdits.addLanguage(project, tag);
    }
    Rewrite rewrite = new Rewrite(project);
    for (StringKey key : keys.subList(first, count)) {
      String gap = key.plural() || chance.nextInt(10) == 0 ? " {n}" : "";
      rewrite.type(key, "en", CellEdits.fill(key, "en", form -> phrase(chance, "en") + gap));
      for (String tag : TAGS) {
        int fate = chance.nextInt(100);
        if (fate >= 10) {
          rewrite.type(
              key,
              tag,
              CellEdits.fill(key, tag, form -> phrase(chance, tag) + (fate == 10 ? " " : gap)));
          rewrite.change(
              key,
              tag,
              made ->
                  fate >= 95
                      ? made.withMadeFrom(phrase(chance, "en"))
                      : made.withReviewed(fate >= 50));
        }
      }
    }
    folder.save(rewrite.done());
    return folder.root();
  }

  private static String phrase(Random chance, String tag) {
    String latin =
        chance
            .ints(2 + chance.nextInt(10), 0, WORDS.size())
            .mapToObj(WORDS::get)
            .collect(Collectors.joining(" "));
    int shift = ALPHABETS.getOrDefault(tag, 'a') - 'a';
    return latin
        .chars()
        .map(letter -> letter == ' ' ? letter : letter + shift)
        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
        .toString();
  }
}
