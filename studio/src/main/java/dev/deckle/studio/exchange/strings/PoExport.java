package dev.deckle.studio.exchange.strings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import java.io.IOException;
import java.io.StringWriter;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fedorahosted.tennera.jgettext.Message;
import org.fedorahosted.tennera.jgettext.PoWriter;
import org.jspecify.annotations.Nullable;

/**
 * Writes gettext's PO files and templates. A key is its entry's context, and its source text the
 * msgid.
 */
final class PoExport {
  private PoExport() {}

  /** With no target it is a template. */
  static byte[] write(Outgoing strings, @Nullable String target) throws IOException {
    StringWriter text = new StringWriter();
    PoWriter writer = new PoWriter();
    writer.write(header(strings, target), text);
    for (StringKey key : strings.keys()) {
      text.write('\n');
      writer.write(entry(strings, key, target), text);
    }
    return text.toString().getBytes(UTF_8);
  }

  private static Message header(Outgoing strings, @Nullable String target) {
    Message header = new Message();
    header.setMsgid("");
    header.setMsgstr(
        String.join(
            "\n",
            "Project-Id-Version: " + Detail.words(strings.title()),
            "PO-Revision-Date: "
                + DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mmZ", Locale.ROOT)
                    .format(ZonedDateTime.now(ZoneOffset.UTC)),
            "Last-Translator: ",
            "Language-Team: ",
            "Language: " + (target == null ? "" : target.replace('-', '_')),
            "MIME-Version: 1.0",
            "Content-Type: text/plain; charset=UTF-8",
            "Content-Transfer-Encoding: 8bit",
            "Plural-Forms: " + PluralFormula.header(requireNonNullElse(target, "en")),
            "X-Source-Language: " + strings.source(),
            PoReader.KEYED + ": msgctxt",
            ""));
    return header;
  }

  private static Message entry(Outgoing strings, StringKey key, @Nullable String target) {
    Translation source = strings.translation(key, strings.source());
    Message entry = new Message();
    entry.setMsgctxt(key.name());
    entry.setMsgid(Cell.withPlainLineEnds(source.shown(key.plural() ? Plural.ONE : Plural.OTHER)));
    List<Cell> cells = target == null ? List.of() : strings.cells(key, target);
    List<String> texts =
        key.forms(requireNonNullElse(target, "en")).stream()
            .map(
                form ->
                    cells.stream()
                        .filter(cell -> cell.form() == form)
                        .map(Cell::text)
                        .findFirst()
                        .orElse(""))
            .toList();
    List<String> compared = new ArrayList<>(texts);
    if (key.plural()) {
      entry.setMsgidPlural(Cell.withPlainLineEnds(source.shown(Plural.OTHER)));
      compared.add(entry.getMsgidPlural());
      IntStream.range(0, texts.size())
          .forEach(index -> entry.addMsgstrPlural(texts.get(index), index));
    } else {
      entry.setMsgstr(texts.get(0));
    }
    // gettext rejects a finished entry whose texts differ in beginning or ending with a line break.
    boolean fuzzy =
        cells.stream().anyMatch(cell -> cell.mark() == Mark.DOUBTED)
            || (!cells.isEmpty()
                && compared.stream()
                    .anyMatch(
                        text ->
                            text.startsWith("\n") != entry.getMsgid().startsWith("\n")
                                || text.endsWith("\n") != entry.getMsgid().endsWith("\n")));
    entry.setFuzzy(fuzzy);
    if (key.limit() > 0) {
      entry.addFormat(PoReader.LIMIT + key.limit());
    }
    key.note().lines().forEach(entry::addExtractedComment);
    if (!key.speaker().isBlank()) {
      entry.addExtractedComment(PoReader.SPEAKER + Detail.words(key.speaker()));
    }
    entry.addExtractedComment(
        Stamp.of(
                key,
                Stream.concat(
                        strings.cells(key, strings.source()).stream(),
                        cells.stream()
                            .map(
                                cell ->
                                    fuzzy
                                        ? new Cell(
                                            cell.tag(),
                                            cell.form(),
                                            cell.text(),
                                            cell.use(),
                                            Mark.DOUBTED)
                                        : cell))
                    .toList())
            .line());
    return entry;
  }
}
