package dev.deckle.studio.exchange.strings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** CSV, TSV and XLSX files as people save them. */
class TablesTest {
  private static final List<String> CLEAN =
      List.of("go en=Go, now", "go fr=Va ; vite", "two en=A\nB");
  @TempDir Path folder;
  private Desk desk;

  @BeforeEach
  void sitDown() {
    desk = new Desk(folder);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "key,en,fr\ngo,\"Go, now\",Va ; vite\ntwo,\"A\nB\",\n",
        "\ufeffKEY;EN;FR\r\ngo;Go, now;\"Va ; vite\"\r\n\r\n;;\r\n   \r\ntwo;\"A\r\nB\"",
        "id\tEnglish\tFRANÇAIS\rgo\tGo, now\tVa ; vite\rtwo\t\"A\rB\"\r",
        "sep=;\nMy game, in French;;\nLanguage:;French\n;en;fr\nMENUS;;\ngo;Go, now;\"Va ; vite\"\ntwo;\"A\nB\"\n",
        "fr ,en ,,\nVa ; vite,\"Go, now\",go,\n,\"A\nB\",two,\n",
        "key, en, fr\ngo, \"Go, now\", Va ; vite\ntwo, \"A\nB\", \n",
        "Key,Id,Shared Comments,English(en),French(fr),French(fr) Comments\ngo,11,,\"Go, now\",Va ; vite,ok\ntwo,12,,\"A\nB\",,\n",
        "Key,Type,Desc,English,French [fr]\ngo,Text,,\"Go, now\",Va ; vite\ntwo,Text,,\"A\nB\",\n",
        "Key,SourceString,Comment,fra\ngo,\"Go, now\",,Va ; vite\ntwo,\"A\nB\",,\n",
        "No,Name,Englisch,Französisch\n1,go,\"Go, now\",Va ; vite\nNo,Name,Englisch,Französisch\n2,two,\"A\nB\",\n"
      })
  void everyLayoutGivesTheSameTexts(String content) throws IOException {
    desk.take("strings.CSV", content);
    assertThat(desk.texts()).isEqualTo(CLEAN);
  }

  @ParameterizedTest
  @CsvSource({
    "PT_br,pt-BR",
    "Portuguese BR,pt-BR",
    "Portuguese (BR),pt-BR",
    "brazilian portuguese,pt-BR",
    "Português (Brasil),pt-BR",
    "Chinese (Simplified)(zh-CN),zh-CN",
    "Chinese-Traditional,zh-Hant",
    "简体中文,zh-Hans",
    "English (UK),en-GB",
    "Spanish (Latin America),es-419",
    "ITALIAN,it",
    "Indonesian,id",
    "Indonesian (id),id",
    "Filipino,fil",
    "日本語,ja",
    "Polish（pl）,pl",
    "no,no",
    "sr_Latn,sr-Latn",
    "Id,",
    "ID,",
    "JP,",
    "KR,",
    "Notes (fr),",
    "fr_notes,",
    "fr_note,",
    "Max,",
    "Min,",
    "New,",
    "Old French,",
    "French status,",
    "_de,"
  })
  void aColumnIsALanguageOnlyWhereThatIsClear(String heading, @Nullable String tag)
      throws IOException {
    StringMerge merge = desk.take("a.csv", "key," + heading + ",en\ngo,text,Go\n");
    if (tag == null) {
      assertThat(desk.texts()).containsExactly("go en=Go");
      assertThat(Desk.warnings(merge)).contains("“" + heading + "” is not clearly a language");
    } else {
      assertThat(desk.texts()).containsExactly("go en=Go", "go " + tag + "=text");
    }
  }

  @Test
  void aRowThatNamesLanguagesIsNotTakenForTheHeader() throws IOException {
    Path file = desk.file("a.csv", "id;text;JP\nlanguage;Deutsch;日本語\n");
    assertThat(desk.take(file).changes()).isEmpty();
    desk.take(file, Hints.NONE.withLanguage("de").withColumn("jp", Role.language("ja")));
    assertThat(desk.texts()).containsExactly("language de=Deutsch", "language ja=日本語");
    assertThatThrownBy(() -> desk.take(file, Hints.NONE.withColumn("GE", Role.language("de"))))
        .hasMessageContaining("no column “GE”. Use one of: id, text, JP");
  }

  @Test
  void oddRowsAreNamedAndAnEmptyCellErasesNothing() throws IOException {
    desk.take("a.csv", "key,en,fr\ngo,Go,Va\nstop,Stop,Halte\n");
    StringMerge merge =
        desk.take(
            "a.csv",
            "key,en,fr\ngo ,, \nstop,,Arrêt\nstop,,Non\n,Lost,\nsplit,Well, well,Eh bien\n");
    assertThat(desk.texts())
        .containsExactly("go en=Go", "go fr=Va", "stop en=Stop", "stop fr=Arrêt");
    assertThat(Desk.warnings(merge))
        .contains(
            "row 4: The key “stop” is repeated",
            "row 5: It has texts but no key",
            "row 6: It has more cells");
  }

  @Test
  void aRegionalColumnGivesNewKeysASourceAndChangesNoOther() throws IOException {
    desk.take("a.csv", "key,en\nhue,Color\n");
    desk.take("a.csv", "key,en-GB\nhue,Colour\ntint,Grey\n");
    assertThat(desk.texts())
        .containsExactly("hue en=Color", "hue en-GB=Colour", "tint en=Grey", "tint en-GB=Grey");
  }

  @Test
  void bytesOfAnotherEncodingAreRefusedUntilItIsNamed() throws IOException {
    Charset windows = Charset.forName("windows-1252");
    Path file = Files.writeString(folder.resolve("a.csv"), "key,fr\ngo,Prêt\n", windows);
    assertThatThrownBy(() -> desk.take(file))
        .hasMessageContainingAll("line 2", "not valid UTF-8", "--encoding");
    desk.take(file, Hints.NONE.withEncoding(windows));
    assertThat(desk.texts()).containsExactly("go fr=Prêt");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
  void aByteOrderMarkNamesTheEncoding(String encoding) throws IOException {
    desk.take(
        Files.writeString(
            folder.resolve("a.txt"),
            "\ufeffkey\tja\r\ngo\t\"上へ\r\n進む\"\r\n",
            Charset.forName(encoding)));
    assertThat(desk.texts()).containsExactly("go ja=上へ\n進む");
  }

  @Test
  void anOpenQuoteIsRefusedInCsvAndIsTextInTsv() throws IOException {
    assertThatThrownBy(() -> desk.take("a.csv", "key,en\na,A\nb,\"B\nc,C\n"))
        .hasMessageContainingAll("row 3", "not closed");
    desk.take("a.tsv", "key\ten\nb\t\"Go\" she said\n");
    assertThat(desk.texts()).containsExactly("b en=\"Go\" she said");
  }

  @Test
  void whatASpreadsheetWouldRunGainsAndLosesOneApostrophe() throws IOException {
    desk.take("a.csv", "key,en\n'=a,''+1\nb,-2\nc,'tis\n");
    assertThat(desk.texts()).containsExactly("=a en='+1", "b en=-2", "c en='tis");
    assertThat(Files.readString(desk.export(Format.CSV, null)))
        .contains("\n'=a,''+1,", "\nb,'-2,", "\nc,'tis,");
  }

  @Test
  void sheetsJoinWhereTheyAgreeAndKeepTheirOwnKeysWhereTheyDoNot() throws IOException {
    Path file = folder.resolve("a.xlsx");
    try (OutputStream out = Files.newOutputStream(file);
        Workbook book = new Workbook(out, "Test", "1.0")) {
      sheet(book, "Read me", "Thank you");
      Worksheet menu =
          sheet(
              book,
              "Menu",
              "Our game",
              "",
              "|Key|English",
              "|go|Go_x000D_\n_x005F_x0041_",
              "|title|Menu",
              "|count",
              "|date");
      menu.value(5, 2, 7);
      menu.value(6, 2, LocalDate.of(2020, 1, 2));
      menu.style(6, 2).format("d-mmm").set();
      sheet(book, "Shop", "Key|English|German", "title|Shop", "go||Los");
    }
    StringMerge merge = desk.take(file);
    assertThat(desk.texts())
        .containsExactly(
            "go en=Go\n_x0041_",
            "go de=Los",
            "Menu/title en=Menu",
            "count en=7",
            "Shop/title en=Shop");
    assertThat(Desk.warnings(merge))
        .contains(
            "“Read me”: The sheet has no row of headings",
            "“Menu” row 7, column C: The cell holds a date");
  }

  @Test
  void whatIsTooLargeOrDamagedIsRefused() throws IOException {
    Path large = folder.resolve("large.csv");
    try (RandomAccessFile sparse = new RandomAccessFile(large.toFile(), "rw")) {
      sparse.setLength(Intake.MOST_MEGABYTES * 1_000_000L + 1);
    }
    assertThatThrownBy(() -> desk.take(large)).hasMessageContaining("limit of 100 MB");
    assertThatThrownBy(() -> desk.take("a.csv", "key,en\na," + "x".repeat(40_000)))
        .hasMessageContainingAll("row 2", "limit of 32767");
    assertThatThrownBy(() -> desk.take("a.csv", "key,en" + ",".repeat(2_000)))
        .hasMessageContaining("more columns than the limit");
    assertThatThrownBy(() -> desk.take("a.xlsx", "key,en\n"))
        .hasMessageContaining("not an XLSX workbook");
    assertThatThrownBy(() -> desk.take("a.csv", "")).hasMessageContaining("no row of headings");
    assertThatThrownBy(() -> desk.take(folder.resolve("absent.xlsx")))
        .hasMessageContaining("no such file");
  }

  @Test
  void aWorkbookWithNoStylesGivesItsFormulasResultsAndNotItsPhoneticHints() throws IOException {
    String relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    String type = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
    Map<String, String> parts =
        Map.of(
            "[Content_Types].xml",
                "<Types><Override PartName='/xl/workbook.xml' ContentType='"
                    + type
                    + "sheet.main+xml'/><Override PartName='/xl/s.xml' ContentType='"
                    + type
                    + "sharedStrings+xml'/></Types>",
            "xl/workbook.xml",
                "<workbook xmlns:r='"
                    + relation
                    + "'><sheets><sheet name='A' sheetId='1' r:id='a'/></sheets></workbook>",
            "xl/_rels/workbook.xml.rels",
                "<Relationships><Relationship Id='a' Target='/xl/a.xml'/></Relationships>",
            "xl/s.xml",
                "<sst><si><t>key</t></si><si><t>ja</t></si><si><r><t>東</t></r><r><t>京</t></r><rPh><t>トウキョウ</t></rPh></si></sst>",
            "xl/a.xml",
                """
          <worksheet><sheetData>
          <row r='1'><c r='A1' t='s'><v>0</v></c><c r='B1' t='s'><v>1</v></c></row>
          <row r='2'><c r='A2'><v>1</v></c><c r='B2' t='s'><v>2</v></c></row>
          <row r='3'><c r='A3'><v>2</v></c><c r='B3' t='str'><f>B2</f><v>東京</v></c></row>
          <row r='4'><c r='A4'><v>3</v></c><c r='B4' t='e'><f>-life</f><v>#NAME?</v></c></row>
          </sheetData></worksheet>""");
    Path file = folder.resolve("a.xlsx");
    try (ZipOutputStream archive = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        archive.putNextEntry(new ZipEntry(part.getKey()));
        archive.write(part.getValue().getBytes(UTF_8));
      }
    }
    assertThat(Desk.warnings(desk.take(file)))
        .contains("row 4, column B: The cell holds a formula's error");
    assertThat(desk.texts()).containsExactly("1 ja=東京", "2 ja=東京");
  }

  private static Worksheet sheet(Workbook book, String name, String... rows) {
    Worksheet sheet = book.newWorksheet(name);
    for (int row = 0; row < rows.length; row++) {
      String[] cells = rows[row].split("\\|", -1);
      for (int column = 0; column < cells.length; column++) {
        sheet.value(row, column, cells[column]);
      }
    }
    return sheet;
  }

  @Test
  void aKeyLosesStraySpacesUnlessItIsItsOwnTextAndANearMissIsNamed() throws IOException {
    desk.take("a.csv", "key,en\n GO ,Go\nName: ,Name: \n");
    assertThat(desk.texts()).containsExactly("GO en=Go", "Name:  en=Name: ");
    assertThat(Desk.warnings(desk.take("a.csv", "key,en\nGo,Go\n")))
        .contains("differs from “GO” only in letter case");
  }
}
