package dev.deckle.shared.strings;

import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The game's texts for one reader: each from the first language in the chain that has it.
 *
 * @param rewording what is done to each text on its way out
 */
public record Texts(List<Language> chain, Rewording rewording) {
  /** Changes one form of a string. */
  @FunctionalInterface
  public interface Rewording {
    Rewording NONE = (key, text) -> text;

    String of(Ref<StringKey> key, String text);
  }

  /** Falls back from pt-BR to pt, and then to the source language. */
  public static Texts of(List<Language> languages, String wanted, String source) {
    List<String> offered = languages.stream().map(Language::tag).toList();
    boolean pseudo = PseudoLanguage.is(wanted) && offered.stream().noneMatch(PseudoLanguage::is);
    Stream<Language> chain =
        Stream.concat(
                pseudo ? Stream.empty() : Fallback.of(wanted, offered).stream(), Stream.of(source))
            .distinct()
            .flatMap(
                tag -> languages.stream().filter(language -> language.tag().equalsIgnoreCase(tag)));
    return pseudo
        ? new Texts(
            Stream.concat(Stream.of(new Language(PseudoLanguage.TAG)), chain).toList(),
            PseudoLanguage.REWORDING)
        : new Texts(chain.toList(), Rewording.NONE);
  }

  /**
   * As it was typed, and of a plural string the most general form. Empty where no language in the
   * chain has it.
   */
  public String get(Ref<StringKey> key) {
    return reworded(key, giver(key).translation(key).shown(Plural.OTHER));
  }

  /**
   * A string as it is shown, with its plural form chosen and its placeholders filled. {@code
   * values} gives what a name stands for.
   */
  public String write(StringKey key, Function<String, Optional<Filling>> values) {
    Ref<StringKey> string = Ref.to(key);
    // A text that falls back is counted by the rules of the language that it is in.
    Language giver = giver(string);
    Plural form =
        !key.plural()
            ? Plural.OTHER
            : counters(key)
                .flatMap(name -> values.apply(name).stream())
                .filter(Filling::isNumber)
                .findFirst()
                .map(count -> Plurals.of(giver.tag()).formOf(count.number(), count.decimals()))
                .orElse(Plural.OTHER);
    return Placeholder.fill(
        reworded(string, giver.translation(string).shown(form)),
        gap -> values.apply(gap.name()).map(Filling::text));
  }

  /** With something more done to each text. */
  public Texts reworded(Rewording further) {
    return new Texts(chain, (key, text) -> further.of(key, rewording.of(key, text)));
  }

  /** The language that is tried first. */
  public Language language() {
    return chain.isEmpty() ? new Language() : chain.get(0);
  }

  /** With another translation in the first language, such as one that is being typed. */
  public Texts with(Ref<StringKey> key, Translation translation) {
    return new Texts(
        Stream.concat(Stream.of(language().with(key, translation)), chain.stream().skip(1))
            .toList(),
        rewording);
  }

  /**
   * The names that may pick the form. Their order is the source's, which a translation may change.
   */
  private Stream<String> counters(StringKey key) {
    if (!key.countedBy().isEmpty()) {
      return Stream.of(key.counter());
    }
    Translation source =
        chain.isEmpty() ? Translation.NONE : chain.get(chain.size() - 1).translation(Ref.to(key));
    return Stream.concat(
        Stream.of(Placeholder.VALUE), Placeholder.in(source).stream().map(Placeholder::name));
  }

  private Language giver(Ref<StringKey> key) {
    for (Language language : chain) {
      if (!language.translation(key).isEmpty()) {
        return language;
      }
    }
    return language();
  }

  private String reworded(Ref<StringKey> key, String text) {
    return text.isEmpty() ? text : rewording.of(key, text);
  }
}
