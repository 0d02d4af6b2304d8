package dev.deckle.studio.exchange.strings;

import static java.util.Objects.requireNonNullElse;

import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Language;
import dev.deckle.studio.edit.LanguageNames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** One reading of a file: what is known beforehand, and the warnings that come up. */
final class Intake {
  static final int MOST_MEGABYTES = 100;
  static final int MOST_ROWS = 500_000;
  static final int MOST_COLUMNS = 1_000;

  /** What a cell of a workbook can hold. */
  static final int LONGEST_TEXT = 32_767;

  static final String NAME_THE_ENCODING =
      "Save it as UTF-8, or name its encoding (such as windows-1252, Shift_JIS or UTF-16): "
          + Hints.how("--encoding", "Encoding");

  final Path file;
  final Hints hints;

  /** The project's source language. */
  final String source;

  final Set<String> languages;
  final Warnings warnings;

  Intake(Path file, Hints hints, Project project) {
    this.file = file;
    this.hints = hints;
    source = project.settings().sourceLanguage();
    languages = project.languages().stream().map(Language::tag).collect(Collectors.toSet());
    warnings = new Warnings(file);
  }

  Refusal refusal(String where, String message) {
    return new Refusal(new Place(file.toString(), where, null), message);
  }

  /**
   * In the encoding that the user named, or else that of its byte-order mark, or else the one that
   * the format gives.
   */
  String text(byte[] content, Charset declared) {
    Charset encoding = requireNonNullElse(hints.encoding(), marked(content).orElse(declared));
    ByteBuffer bytes = ByteBuffer.wrap(content);
    try {
      String text = encoding.newDecoder().decode(bytes).toString();
      return text.startsWith("\ufeff") ? text.substring(1) : text;
    } catch (CharacterCodingException invalid) {
      long line =
          1
              + new String(content, 0, bytes.position(), encoding)
                  .chars()
                  .filter(letter -> letter == '\n')
                  .count();
      throw refusal(
          "line " + line,
          "It has bytes that are not valid " + encoding.name() + ". " + NAME_THE_ENCODING);
    }
  }

  private static Optional<Charset> marked(byte[] content) {
    try (BOMInputStream marked =
        BOMInputStream.builder()
            .setByteArray(content)
            .setByteOrderMarks(
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE)
            .get()) {
      return Optional.ofNullable(marked.getBOMCharsetName()).map(Charset::forName);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  void countRows(int rows) {
    if (rows > MOST_ROWS) {
      throw refusal(
          "", "It has more rows than the limit of " + MOST_ROWS + ". Split it into smaller files.");
    }
  }

  /** The language of a two-language file's translations. */
  String target(String declared) {
    Optional<String> own =
        LanguageNames.find(
                declared.replaceFirst("[.@].*", "") + (declared.endsWith("@latin") ? "-Latn" : ""))
            .map(Language::tag);
    String named = hints.language();
    if (named == null) {
      return own.orElseThrow(
          () ->
              refusal(
                  "",
                  (declared.isBlank()
                          ? "It does not say which language it is in."
                          : "Its language, "
                              + Words.quoted(declared)
                              + ", is not one that Deckle knows.")
                      + " Name the language: "
                      + Hints.how("--locale", "Language")));
    }
    own.filter(tag -> !tag.equals(named))
        .ifPresent(
            tag ->
                warnings.add(
                    "",
                    "It says that it is in "
                        + Role.language(tag).label()
                        + ", and is read as "
                        + Role.language(named).label()
                        + ", as asked."));
    return named;
  }

  /**
   * The language that a two-language file was translated from. en-US will do for a project's en.
   */
  String original(String declared) {
    return Language.parseTag(declared).filter(tag -> !isLikeSource(tag)).orElse(source);
  }

  boolean isLikeSource(String tag) {
    return Locale.forLanguageTag(tag)
        .getLanguage()
        .equals(Locale.forLanguageTag(source).getLanguage());
  }
}
