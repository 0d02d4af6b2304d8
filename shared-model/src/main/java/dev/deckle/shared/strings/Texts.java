package dev.deckle.shared.strings;

import dev.deckle.shared.schema.Ref;
import java.util.ArrayList;
import java.util.List;

/** The game's texts for one reader: each from the first language in the chain that has it. */
public record Texts(List<Language> chain) {
  /** Falls back from pt-BR to pt, and then to the source language. */
  public static Texts of(List<Language> languages, String wanted, String source) {
    List<String> tags = new ArrayList<>();
    for (String tag = wanted;
        !tag.isEmpty();
        tag = tag.substring(0, Math.max(0, tag.lastIndexOf('-')))) {
      tags.add(tag);
    }
    tags.add(source);
    return new Texts(
        tags.stream()
            .flatMap(
                tag -> languages.stream().filter(language -> language.tag().equalsIgnoreCase(tag)))
            .distinct()
            .toList());
  }

  /** Empty where no language in the chain has it. */
  public String get(Ref<StringKey> key) {
    return chain.stream().flatMap(language -> language.text(key).stream()).findFirst().orElse("");
  }

  /** The language that is tried first. */
  public Language language() {
    return chain.isEmpty() ? new Language() : chain.get(0);
  }
}
