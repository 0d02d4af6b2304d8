package dev.deckle.studio.editor.strings.files;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.studio.exchange.strings.Change;
import dev.deckle.studio.exchange.strings.Format;
import dev.deckle.studio.exchange.strings.Hints;
import dev.deckle.studio.exchange.strings.Role;
import dev.deckle.studio.exchange.strings.StringFile;
import dev.deckle.studio.exchange.strings.StringMerge;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Latest;
import dev.deckle.studio.ui.Script;
import dev.deckle.studio.ui.Workbench;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows what a file would change, and reads it again whenever the user says more about it. */
final class ImportPreview extends VBox {
  private static final List<String> ENCODINGS =
      List.of(
          "UTF-8: Unicode",
          "UTF-16: Unicode",
          "windows-1252: Western European",
          "windows-1250: Central European",
          "windows-1251: Cyrillic",
          "windows-1253: Greek",
          "windows-1254: Turkish",
          "windows-1255: Hebrew",
          "windows-1256: Arabic",
          "windows-1257: Baltic",
          "windows-1258: Vietnamese",
          "x-windows-874: Thai",
          "windows-31j: Japanese, Shift JIS",
          "EUC-JP: Japanese",
          "x-windows-949: Korean",
          "GB18030: Simplified Chinese",
          "Big5: Traditional Chinese",
          "ISO-8859-1: Western European",
          "ISO-8859-2: Central European",
          "KOI8-R: Russian",
          "x-MacRoman: Western European, old Mac");

  /** A merge, or why there is none. */
  private record Outcome(
      @Nullable StringMerge merge, List<StringFile.Column> columns, List<Problem> problems) {}

  private final Workbench workbench;
  private final Latest<Hints, Outcome> reading;
  private final BooleanProperty unready = new SimpleBooleanProperty(true);
  private final Label summary = Controls.styled(new Label(), Styles.TEXT_BOLD);
  private final VBox columns = new VBox(10);
  private final ScrollPane columnPane = Controls.scrolling(columns);
  private final Map<String, RoleChooser> choosers = new LinkedHashMap<>();
  private final ChangeList changes = Controls.growing(new ChangeList());
  private final VBox problems = new VBox(4);
  private final ScrollPane problemPane = Controls.scrolling(problems);
  private Hints hints = Hints.NONE;

  ImportPreview(Workbench workbench, Path file) {
    super(10);
    this.workbench = workbench;
    Project project = workbench.project();
    reading =
        new Latest<>(
            asked -> read(file, asked, project),
            this::refresh,
            failure -> workbench.jobs().report("The file was not read", failure));
    setMinWidth(1000);
    setPrefHeight(480);
    summary.setId("import-summary");
    summary.setWrapText(true);
    summary.setMinHeight(USE_PREF_SIZE);
    columnPane.setMinWidth(240);
    columnPane.setMaxWidth(240);
    columns.setPadding(new Insets(0, 12, 0, 0));
    Controls.show(columnPane, false);
    problemPane.setMinHeight(USE_PREF_SIZE);
    problemPane.prefHeightProperty().bind(Bindings.min(92, problems.heightProperty().add(2)));
    VBox.setVgrow(problemPane, Priority.NEVER);
    HBox middle = Controls.growing(new HBox(10, columnPane, changes));
    middle.setPrefHeight(0);
    getChildren().addAll(options(Format.of(file).orElse(Format.XLSX)), middle, problemPane);
    refresh();
  }

  ObservableBooleanValue unready() {
    return unready;
  }

  /** Only to be asked once it is ready. */
  StringMerge merge() {
    return reading.answerTo(hints).map(Outcome::merge).orElseThrow();
  }

  Set<Change> fromFile() {
    return changes.fromFile();
  }

  private static Outcome read(Path file, Hints hints, Project project) {
    try {
      StringFile read = StringFile.read(file, hints, project);
      StringMerge merge = new StringMerge(project, read);
      return new Outcome(merge, read.columns(), merge.warnings());
    } catch (Refusal refusal) {
      return new Outcome(null, List.of(), refusal.problems());
    }
  }

  private HBox options(Format format) {
    HBox row = Controls.row(summary, Controls.spring());
    if (!format.isTable()) {
      RoleChooser language =
          new RoleChooser(
              workbench,
              "import-language",
              "The language of the file's translations.",
              "As the file says",
              List.of(Role.UNKNOWN),
              role -> hint(hints.withLanguage(role.tag().isEmpty() ? null : role.tag())));
      language.show(Role.UNKNOWN);
      language.setMinWidth(170);
      language.setMaxWidth(170);
      row.getChildren().addAll(Controls.unshortened(new Label("Language")), language);
    }
    if (format != Format.XLSX) {
      // Headings read differently in another encoding, so what was chosen for them no longer holds.
      Chooser<String> encoding =
          Controls.tip(
              new Chooser<>(
                  name ->
                      hint(
                          new Hints(
                              name.isEmpty() ? null : Charset.forName(name.replaceFirst(":.*", "")),
                              hints.language(),
                              Map.of()))),
              "How the file's bytes stand for letters. Check the texts below after changing it.");
      encoding.setId("import-encoding");
      encoding.setMinWidth(200);
      encoding.setMaxWidth(200);
      encoding.show(
          Stream.concat(Stream.of(""), ENCODINGS.stream()).toList(),
          name ->
              name.isEmpty()
                  ? (format.isTable() ? "Unicode, of any kind" : "As the file says")
                  : name.replaceFirst("(?:x-)?(.*): (.*)", "$2 ($1)"),
          "");
      row.getChildren().addAll(Controls.unshortened(new Label("Encoding")), encoding);
    }
    return row;
  }

  private void hint(Hints changed) {
    hints = changed;
    refresh();
  }

  private void refresh() {
    Optional<Outcome> outcome = reading.answerTo(hints);
    unready.set(outcome.map(Outcome::merge).filter(merge -> !merge.changes().isEmpty()).isEmpty());
    summary.setText("Reading…");
    outcome.ifPresent(this::show);
  }

  private void show(Outcome outcome) {
    summary.setText(
        outcome.merge == null ? "The file cannot be read as it is" : outcome.merge.summary());
    changes.show(outcome.merge == null ? List.of() : outcome.merge.changes());
    showColumns(
        outcome.columns.stream().filter(column -> column.role().kind() != Role.Kind.BASE).toList());
    if (hints.equals(Hints.NONE)) {
      changes.takeKeyboard();
    }
    problems.getChildren().clear();
    for (Problem problem : outcome.problems) {
      Label line =
          label(
              (problem.place().within().isEmpty() ? "" : problem.place().within() + ": ")
                  + Hints.forTheStudio(problem.message()));
      line.setWrapText(true);
      line.setMinHeight(USE_PREF_SIZE);
      problems
          .getChildren()
          .add(Controls.styled(line, problem.isError() ? Styles.DANGER : Styles.WARNING));
    }
    Controls.show(problemPane, !outcome.problems.isEmpty());
  }

  /** Those that need a choice are first. They then stay where they are, and keep the keyboard. */
  private void showColumns(List<StringFile.Column> found) {
    if (!choosers
        .keySet()
        .equals(found.stream().map(StringFile.Column::heading).collect(Collectors.toSet()))) {
      choosers.clear();
      columns.getChildren().setAll(Controls.heading("Columns"));
      found.stream()
          .sorted(Comparator.comparing(column -> !column.role().equals(Role.UNKNOWN)))
          .forEach(
              column -> {
                RoleChooser chooser =
                    new RoleChooser(
                        workbench,
                        "column-" + column.heading(),
                        "What this column holds.",
                        Role.UNKNOWN.label(),
                        Role.choices(),
                        role -> hint(hints.withColumn(column.heading(), role)));
                choosers.put(column.heading(), chooser);
                Label heading = Controls.unshortened(label(column.heading()));
                heading.setMaxWidth(210);
                columns
                    .getChildren()
                    .add(
                        new VBox(
                            3,
                            Controls.row(
                                heading,
                                Controls.styled(
                                    label(column.sample().replace('\n', '↵')), Styles.TEXT_MUTED)),
                            chooser));
              });
    }
    found.forEach(column -> requireNonNull(choosers.get(column.heading())).show(column.role()));
    Controls.show(columnPane, !found.isEmpty());
  }

  private static Label label(String fromTheFile) {
    Label label = new Label(fromTheFile);
    Script.ofText(fromTheFile).lendFontTo(label);
    return label;
  }
}
