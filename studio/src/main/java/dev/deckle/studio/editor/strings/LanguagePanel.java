package dev.deckle.studio.editor.strings;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Language;
import dev.deckle.studio.tool.strings.RowFilter;
import dev.deckle.studio.tool.strings.Tally;
import dev.deckle.studio.tool.strings.Worklist;
import dev.deckle.studio.ui.Controls;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The filters with their counts, over the languages with their progress. */
final class LanguagePanel extends VBox {
  private final Worklist worklist;
  private final Runnable toTable;
  private final Label title = Controls.styled(new Label(), "heading");
  private final Map<RowFilter, FilterRow> filters = new EnumMap<>(RowFilter.class);
  private final VBox languages = new VBox();
  private final ScrollPane scroller = Controls.scrolling(languages);
  private List<Object> madeFrom = List.of();

  /**
   * @param toTable gives the keyboard back to the table
   */
  LanguagePanel(Worklist worklist, Runnable toTable, Button addLanguage) {
    this.worklist = worklist;
    this.toTable = toTable;
    setId("string-languages");
    VBox counts = new VBox();
    for (RowFilter filter : RowFilter.values()) {
      FilterRow row = new FilterRow(filter);
      filters.put(filter, row);
      counts.getChildren().add(row);
    }
    getChildren()
        .addAll(
            Controls.bar(
                title,
                Controls.spring(),
                Controls.unshortened(Controls.styled(new Label("strings · words"), "detail"))),
            counts,
            Controls.bar(
                Controls.heading("Languages"),
                Controls.spring(),
                Controls.iconButton(
                    MaterialDesignC.CHECKBOX_MULTIPLE_MARKED_OUTLINE,
                    "Show all the languages, or hide them",
                    this::toggleAll),
                addLanguage),
            scroller);
    setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            toTable.run();
          }
        });
    worklist.watch(this::update);
  }

  static String number(int count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  /** From there the arrows reach every filter and language. */
  void takeKeyboard() {
    requireNonNull(filters.get(worklist.filter())).requestFocus();
  }

  private void toggleAll() {
    List<String> all = worklist.sheet().tags();
    worklist.hide(worklist.columns().size() == all.size() ? all : List.of());
    toTable.run();
  }

  /** Moving the cursor changes nothing here. */
  private void update() {
    List<Object> now =
        List.of(
            worklist.sheet(),
            worklist.flaws(),
            worklist.columns(),
            worklist.working(),
            worklist.filter());
    if (now.equals(madeFrom)) {
      return;
    }
    madeFrom = now;
    title.setText(new Language(worklist.working()).englishName());
    filters.values().forEach(FilterRow::update);
    List<String> tags = worklist.sheet().tags();
    if (!tags.equals(
        Lists.ofType(languages.getChildren(), LanguageRow.class).stream()
            .map(row -> row.tag)
            .toList())) {
      languages.getChildren().setAll(tags.stream().map(LanguageRow::new).toList());
    }
    Lists.ofType(languages.getChildren(), LanguageRow.class).forEach(LanguageRow::update);
  }

  /** A whole row that is pressed like a button, with the mouse, Enter or Space. */
  private class Choice extends HBox {
    Choice(String name, Runnable choose) {
      Controls.styled(this, "row", "choice");
      setFocusTraversable(true);
      setAccessibleRole(AccessibleRole.BUTTON);
      setAccessibleText(name);
      Runnable action =
          () -> {
            choose.run();
            toTable.run();
          };
      setOnMousePressed(
          event -> {
            event.consume();
            requestFocus();
            action.run();
          });
      setOnKeyPressed(
          event -> {
            if (event.getCode() == KeyCode.ENTER && event.getTarget().equals(this)) {
              event.consume();
              action.run();
            } else if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
              event.consume();
              List<Node> all =
                  Stream.<Node>concat(filters.values().stream(), languages.getChildren().stream())
                      .toList();
              int next =
                  Math.floorMod(
                      all.indexOf(this) + (event.getCode() == KeyCode.UP ? -1 : 1), all.size());
              all.get(next).requestFocus();
              scroller.setVvalue(
                  Math.max(0, next - filters.size())
                      / Math.max(1.0, languages.getChildren().size() - 1));
            }
          });
    }

    void setChosen(boolean chosen) {
      pseudoClassStateChanged(PseudoClass.getPseudoClass("chosen"), chosen);
    }
  }

  private final class FilterRow extends Choice {
    private final RowFilter filter;
    private final Label strings = Controls.unshortened(new Label());
    private final Label words = Controls.unshortened(Controls.styled(new Label(), "detail"));

    FilterRow(RowFilter filter) {
      super(Words.label(filter), () -> worklist.list(filter, worklist.search()));
      this.filter = filter;
      getChildren()
          .addAll(
              StateIcons.of(filter),
              Controls.tip(new Label(Words.label(filter)), Words.doc(filter)),
              Controls.spring(),
              new HBox(strings, words));
      words.setMaxHeight(Double.MAX_VALUE);
      strings.setMaxHeight(Double.MAX_VALUE);
    }

    void update() {
      Tally tally = worklist.tally(filter);
      boolean counting = filter == RowFilter.FLAWED && !worklist.flaws().covers(worklist.working());
      strings.setText(counting ? "…" : number(tally.strings()));
      words.setText(tally.strings() == 0 ? "" : " · " + number(tally.words()));
      setChosen(filter == worklist.filter());
    }
  }

  private final class LanguageRow extends Choice {
    private final String tag;
    private final CheckBox shown =
        Controls.tip(new CheckBox(), "Keep this language beside the one that you work on (Space).");
    private final Label percent = Controls.unshortened(Controls.styled(new Label(), "detail"));
    private final Region reviewed = Controls.styled(new Region(), "share-reviewed");
    private final Region finished = Controls.styled(new Region(), "share-finished");
    private final Pane bar = Controls.styled(new Pane(finished, reviewed), "share-all");

    LanguageRow(String tag) {
      super(new Language(tag).englishName(), () -> worklist.workOn(tag));
      this.tag = tag;
      Language language = new Language(tag);
      shown.setFocusTraversable(false);
      shown.setAccessibleText("Show " + language.englishName());
      shown.setOnAction(
          event -> {
            Set<String> hidden = new HashSet<>(worklist.hidden());
            if (!hidden.remove(tag)) {
              hidden.add(tag);
            }
            worklist.hide(hidden);
          });
      addEventHandler(
          KeyEvent.KEY_PRESSED,
          event -> {
            if (event.getCode() == KeyCode.SPACE) {
              event.consume();
              shown.fire();
            }
          });
      Label name =
          Controls.tip(
              new Label(language.englishName()),
              language.ownName() + " · " + tag + "\nClick to work on it.");
      getChildren()
          .addAll(
              shown,
              Controls.growing(new VBox(2, Controls.row(name, Controls.spring(), percent), bar)));
      bar.setPrefWidth(0);
      bar.widthProperty().subscribe(this::update);
    }

    void update() {
      if (!worklist.sheet().hasLanguage(tag)) {
        return;
      }
      double all = Math.max(1, worklist.sheet().keys().size());
      int done = worklist.sheet().tally(tag, standing -> !standing.isUnfinished()).strings();
      int approved =
          worklist
              .sheet()
              .tally(
                  tag, standing -> !standing.isUnfinished() && RowFilter.REVIEWED.admits(standing))
              .strings();
      percent.setText((int) (100 * done / all) + "%");
      finished.setPrefWidth(bar.getWidth() * done / all);
      reviewed.setPrefWidth(bar.getWidth() * approved / all);
      shown.setSelected(worklist.columns().contains(tag));
      shown.setDisable(tag.equals(worklist.working()) || tag.equals(worklist.sheet().sourceTag()));
      setChosen(tag.equals(worklist.working()));
    }
  }
}
