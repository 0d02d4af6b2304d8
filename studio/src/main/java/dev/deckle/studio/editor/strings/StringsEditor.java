package dev.deckle.studio.editor.strings;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.strings.Plurals;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.validation.TranslationChecks;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.Rewrite;
import dev.deckle.studio.tool.strings.CellEdits;
import dev.deckle.studio.tool.strings.Search;
import dev.deckle.studio.tool.strings.SheetFlaws;
import dev.deckle.studio.tool.strings.StringSheet;
import dev.deckle.studio.tool.strings.Worklist;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Latest;
import dev.deckle.studio.ui.Script;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.ActionEvent;
import javafx.geometry.Bounds;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The table of strings under its commands, with a panel for each side of it. */
public final class StringsEditor extends VBox {
  private record Checked(StringSheet sheet, List<String> tags) {}

  private final Workbench workbench;
  private final Document document;
  private final Worklist worklist;
  private final CellEditor editor;
  private final TableCommands commands;
  private final RowsAndColumns structure;
  private final LanguagePanel side;
  private final StringDetails details;
  private final MenusOffer menusOffer;
  private final TextField search = Script.following(new TextField());
  private final Label listed = Controls.styled(new Label(), "detail");
  private final Label damage = Controls.styled(Controls.note(""), "curve-problem");
  private final ObjectProperty<Optional<StringCursor>> cursor =
      new SimpleObjectProperty<>(Optional.empty());
  private final BooleanProperty onShow = new SimpleBooleanProperty();
  private final Latest<Checked, SheetFlaws> proofing;
  private int retraced;

  public StringsEditor(Workbench workbench) {
    this.workbench = workbench;
    document = workbench.document();
    worklist = new Worklist(document.project());
    CellEdits edits = new CellEdits(document, worklist);
    editor = new CellEditor(edits, workbench.jobs()::say);
    StringGrid grid = Controls.growing(new StringGrid(worklist, editor));
    TableKeys keys = new TableKeys(worklist, grid, editor);
    commands = new TableCommands(workbench, edits, keys);
    structure = new RowsAndColumns(workbench, worklist, editor);
    menusOffer = new MenusOffer(structure::addMenuStrings);
    side =
        new LanguagePanel(
            worklist,
            editor::takeKeyboard,
            Controls.iconButton(MaterialDesignP.PLUS, "Add language…", structure::askForLanguage));
    details = new StringDetails(workbench, edits, editor, commands, cursor);
    proofing = proofing();
    damage.setMaxWidth(Double.MAX_VALUE);
    getChildren().addAll(bar(), damage, menusOffer, grid);
    List<MenuItem> finding = findingItems();
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event ->
            finding.stream()
                .filter(item -> item.getAccelerator().match(event))
                .findFirst()
                .ifPresent(
                    item -> {
                      event.consume();
                      item.fire();
                    }));
    grid.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          commands.press(event);
          keys.press(event);
        });
    offerMenu(grid);
    grid.focusWithinProperty()
        .subscribe(
            (was, within) -> {
              // The studio's own shortcuts must not act on an object that is out of sight.
              if (within && !document.selection().isEmpty()) {
                document.select(List.of());
              }
            });
    onShow.subscribe(
        (was, shown) -> {
          editor.finish();
          follow();
        });
    document.watch(this::follow);
    worklist.watch(this::worklistChanged);
    editor.onTyping(this::moveCursor);
  }

  /** It follows the document only while this is set. */
  public BooleanProperty onShow() {
    return onShow;
  }

  /** The filters and the languages. */
  public Region side() {
    return side;
  }

  public Region details() {
    return details;
  }

  public Worklist worklist() {
    return worklist;
  }

  public void takeKeyboard() {
    editor.takeKeyboard();
  }

  public void show(StringKey key) {
    worklist.reveal(key.id(), worklist.cursor().column());
    editor.takeKeyboard();
  }

  /** New items for what moves and marks, with their shortcuts. */
  public List<MenuItem> translatingItems() {
    return commands.translatingItems();
  }

  public List<MenuItem> findingItems() {
    return List.of(
        item(
            "Search",
            "Shortcut+F",
            () -> {
              search.requestFocus();
              search.selectAll();
            }),
        item("Find and replace…", "Shortcut+H", this::replace),
        item("Use the most similar string", "Shortcut+M", details::useSuggestion),
        item("Go to the filters and languages", "Shortcut+L", side::takeKeyboard),
        item("Add string", "Shortcut+T", structure::addString));
  }

  /** Import and export. */
  public List<MenuItem> fileItems() {
    List<MenuItem> items = Companions.files(workbench, worklist::working);
    // A sheet gives the keyboard back to whatever had it, which must not be the menu's button.
    items.forEach(item -> item.addEventHandler(ActionEvent.ACTION, event -> takeKeyboard()));
    return items;
  }

  private MenuItem item(String name, String keys, Runnable action) {
    MenuItem item = Controls.item(name, null, action);
    item.setAccelerator(KeyCombination.valueOf(keys));
    return item;
  }

  private void replace() {
    editor.finish();
    ReplaceSheet.show(workbench, worklist);
  }

  private HBox bar() {
    search.setId("string-search");
    search.setPromptText("Search (Ctrl+F)");
    search.setMinWidth(90);
    search.setPrefWidth(190);
    search
        .textProperty()
        .subscribe((was, now) -> worklist.list(worklist.filter(), new Search(now)));
    search.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            search.clear();
          }
          if (List.of(KeyCode.ESCAPE, KeyCode.ENTER, KeyCode.DOWN).contains(event.getCode())) {
            event.consume();
            editor.takeKeyboard();
          }
        });
    Button more =
        Controls.iconButton(
            MaterialDesignD.DOTS_HORIZONTAL, "All the table's commands, with their keys", () -> {});
    more.setOnAction(
        event -> {
          Bounds at = more.localToScreen(more.getLayoutBounds());
          showMenu(at.getMinX(), at.getMaxY());
        });
    return Controls.bar(
        search,
        Controls.iconButton(
            MaterialDesignF.FIND_REPLACE, "Find and replace (Ctrl+H)", this::replace),
        listed,
        Controls.spring(),
        Controls.button(
            "Add string", MaterialDesignP.PLUS, "Add a row (Ctrl+T).", structure::addString),
        Controls.menu(
            "Files",
            MaterialDesignF.FILE_SWAP_OUTLINE,
            "Exchange strings with translators.",
            fileItems()),
        more);
  }

  /** While a cell is edited, its box has a menu of its own. */
  private void offerMenu(StringGrid grid) {
    grid.addEventFilter(
        ContextMenuEvent.CONTEXT_MENU_REQUESTED,
        event -> {
          if (!editor.isOpen()) {
            event.consume();
            showMenu(event.getScreenX(), event.getScreenY());
          }
        });
  }

  /** It belongs to no control, or its shortcuts would be the whole window's. */
  private void showMenu(double x, double y) {
    ContextMenu menu = new ContextMenu();
    for (List<MenuItem> group :
        List.of(
            translatingItems(),
            commands.clipboardItems(),
            findingItems(),
            menusOffer.items(),
            structure.removals())) {
      if (!menu.getItems().isEmpty() && !group.isEmpty()) {
        menu.getItems().add(new SeparatorMenuItem());
      }
      menu.getItems().addAll(group);
    }
    menu.show(getScene().getWindow(), x, y);
  }

  private Latest<Checked, SheetFlaws> proofing() {
    TranslationChecks checks = new TranslationChecks(document.folder().models());
    AtomicReference<SheetFlaws> last = new AtomicReference<>(worklist.flaws());
    return new Latest<>(
        asked -> {
          SheetFlaws next = requireNonNull(last.get()).next(asked.sheet, asked.tags, checks);
          last.set(next);
          return next;
        },
        () -> worklist.take(requireNonNull(last.get())),
        failure -> workbench.jobs().report("The strings could not be checked", failure));
  }

  private void follow() {
    if (onShow.get()) {
      StringSheet before = worklist.sheet();
      boolean undone = retraced != document.retraced();
      retraced = document.retraced();
      worklist.follow(document.project());
      if (undone) {
        worklist.revealChangeSince(before);
      }
      worklistChanged();
    } else {
      retraced = document.retraced();
    }
  }

  private void worklistChanged() {
    if (onShow.get()) {
      int all = worklist.sheet().keys().size();
      listed.setText(
          worklist.rowCount() == all
              ? ""
              : LanguagePanel.number(worklist.rowCount()) + " of " + LanguagePanel.number(all));
      List<String> damaged =
          worklist.sheet().project().unreadable().stream()
              .filter(file -> file.startsWith("strings/"))
              .sorted()
              .toList();
      damage.setText(
          "Damaged, and so left out and left alone: "
              + String.join(", ", damaged)
              + ". The project's problems, or deckle check, say how to mend it.");
      Controls.show(damage, !damaged.isEmpty());
      menusOffer.update(worklist.sheet().project(), worklist.working());
      proofing.ask(new Checked(worklist.sheet(), worklist.dueForChecks()));
      moveCursor();
    }
  }

  private void moveCursor() {
    String tag = worklist.tag(worklist.cursor().column());
    cursor.set(
        worklist
            .currentKey()
            .map(
                key ->
                    new StringCursor(
                        new Rewrite(worklist.sheet().project())
                            .type(key, tag, editor.typed())
                            .done(),
                        key,
                        tag,
                        editor
                            .form()
                            .flatMap(
                                form ->
                                    Plurals.of(tag).examples(form).stream()
                                        .reduce((first, later) -> first > 0 ? first : later))
                            .orElse(1.0))));
  }
}
