package dev.deckle.studio.exchange.strings;

import dev.deckle.shared.schema.Label;
import dev.deckle.studio.exchange.ImportedFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The kinds of file that strings travel in. */
public enum Format {
  @Label("Excel workbook (XLSX)")
  XLSX("xlsx"),
  @Label("Comma-separated (CSV)")
  CSV("csv"),
  @Label("Tab-separated (TSV)")
  TSV("tsv tab txt"),
  @Label("gettext (PO)")
  PO("po"),
  @Label("gettext template (POT)")
  POT("pot"),
  @Label("XLIFF 1.2")
  XLIFF_1("xlf xliff"),
  @Label("XLIFF 2.0")
  XLIFF_2("xlf xliff");

  private final String endings;

  Format(String endings) {
    this.endings = endings;
  }

  public static List<String> allEndings() {
    return Arrays.stream(values()).flatMap(format -> format.endings().stream()).distinct().toList();
  }

  public static Optional<Format> of(Path file) {
    return Arrays.stream(values())
        .filter(format -> ImportedFile.endsIn(format.endings(), file))
        .findFirst();
  }

  /** The usual one is first. */
  public List<String> endings() {
    return List.of(endings.split(" "));
  }

  /** Whether it holds any number of languages, and not the source and one other. */
  public boolean isTable() {
    return this == XLSX || this == CSV || this == TSV;
  }

  public boolean needsLanguage() {
    return !isTable() && this != POT;
  }
}
