package dev.deckle.studio.exchange.strings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.StringKey;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * The merge base that an exported row carries: its key's id, a fingerprint of each text, and each
 * language's mark. It is one line of plain words, which survives a spreadsheet or a translator's
 * tool.
 */
record Stamp(Map<String, String> fields) {
  static final Stamp NONE = new Stamp(Map.of());
  private static final String OPENING = "deckle1 ";

  static Stamp of(StringKey key, List<Cell> cells) {
    Map<String, String> fields = new LinkedHashMap<>();
    fields.put("_id", key.id().text());
    fields.put("_key", fingerprint(key.name()));
    if (key.plural()) {
      fields.put("_by", URLEncoder.encode(key.countedBy(), UTF_8));
    }
    for (Detail detail : Detail.values()) {
      if (!detail.of(key).isBlank()) {
        fields.put("_" + Words.key(detail), fingerprint(Detail.words(detail.of(key))));
      }
    }
    for (Cell cell : cells) {
      fields.put(slot(cell.tag(), cell.form()), fingerprint(cell.text()));
      if (cell.mark() != null && cell.mark() != Mark.DRAFT) {
        fields.put(cell.tag() + "_mark", Words.key(cell.mark()));
      }
    }
    return new Stamp(fields);
  }

  static boolean isOne(String line) {
    return line.strip().startsWith(OPENING);
  }

  /** One that was copied or sorted onto another key's row says nothing about this one. */
  static Stamp read(String line, String key) {
    if (!isOne(line)) {
      return NONE;
    }
    Map<String, String> fields = new HashMap<>();
    for (String field : line.strip().split("\\s+", -1)) {
      int colon = field.indexOf(':');
      if (colon > 0) {
        fields.put(field.substring(0, colon), field.substring(colon + 1));
      }
    }
    return fingerprint(key).equals(fields.get("_key")) ? new Stamp(fields) : NONE;
  }

  /**
   * Line ends and the way accents are stored change on the way without anyone's doing, so they do
   * not count.
   */
  static String essence(String text) {
    return Normalizer.normalize(Cell.withPlainLineEnds(text), Normalizer.Form.NFC);
  }

  String line() {
    return fields.entrySet().stream()
        .map(field -> field.getKey() + ":" + field.getValue())
        .collect(Collectors.joining(" ", OPENING, ""));
  }

  boolean isPresent() {
    return !fields.isEmpty();
  }

  Optional<Id> id() {
    return Optional.ofNullable(fields.get("_id")).map(Id::new);
  }

  /** Present, though perhaps empty, where the key was plural. */
  Optional<String> countedBy() {
    return Optional.ofNullable(fields.get("_by"))
        .filter(name -> name.matches("([^%]|%\\p{XDigit}{2})*+"))
        .map(name -> URLDecoder.decode(name, UTF_8));
  }

  boolean had(String tag, Plural form, String text) {
    return fingerprint(text).equals(fields.getOrDefault(slot(tag, form), ""));
  }

  boolean had(Detail detail, String text) {
    return fingerprint(Detail.words(text)).equals(fields.getOrDefault("_" + Words.key(detail), ""));
  }

  Mark mark(String tag) {
    return Arrays.stream(Mark.values())
        .filter(mark -> Words.key(mark).equals(fields.get(tag + "_mark")))
        .findFirst()
        .orElse(Mark.DRAFT);
  }

  Stamp joined(Stamp later) {
    Map<String, String> both = new HashMap<>(later.fields);
    both.putAll(fields);
    return new Stamp(both);
  }

  private static String slot(String tag, Plural form) {
    return form == Plural.OTHER ? tag : tag + "." + form.keyword();
  }

  private static String fingerprint(String text) {
    return text.isEmpty()
        ? ""
        : UUID.nameUUIDFromBytes(essence(text).getBytes(UTF_8)).toString().substring(24);
  }
}
