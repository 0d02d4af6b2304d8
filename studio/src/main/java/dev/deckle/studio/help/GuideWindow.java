package dev.deckle.studio.help;

import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Jobs;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Theme;
import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Shows the guides beside the studio, so that one can be followed while working. */
public final class GuideWindow {
  private static final double WIDEST_TEXT = 860;
  private static final double MARGINS = 64;

  private final Path folder;
  private final Stage stage = new Stage();
  private final Sheets sheets = new Sheets();
  private final Jobs jobs = new Jobs(sheets);
  private final TextField search = new TextField();
  private final FilteredList<Guide> listed;
  private final ListView<Guide> contents;
  private final ListView<Block> reader = new ListView<>();
  private final ObservableList<Guide.Spot> trail = FXCollections.observableArrayList();
  private @Nullable Page page;

  public GuideWindow(Path folder) {
    this.folder = folder;
    ObservableList<Guide> all = FXCollections.observableArrayList();
    listed = new FilteredList<>(all);
    contents = new ListView<>(listed);
    reader.setCellFactory(view -> new BlockCell());
    reader.widthProperty().subscribe(reader::refresh);
    sheets.setContent(new BorderPane(Controls.styled(reader, "guide"), null, null, null, side()));
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    Scene scene =
        new Scene(
            sheets, Math.min(1040, screen.getWidth() - 40), Math.min(820, screen.getHeight() - 60));
    scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+F"), search::requestFocus);
    scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+W"), stage::hide);
    Theme.install(scene);
    stage.setScene(scene);
    stage.getIcons().add(About.icon());
    stage.setTitle("Guides — Deckle");
    stage.setMinWidth(560);
    stage.setMinHeight(320);
    jobs.start(
        "Listing the guides",
        "The guides could not be listed",
        () -> Guide.allIn(folder),
        guides -> {
          all.setAll(guides);
          markPage();
        });
  }

  /** {@code name} is a page's file, without its ending. */
  public void show(String name) {
    stage.show();
    stage.setIconified(false);
    stage.toFront();
    go(new Guide.Spot(folder.resolve(name + ".md"), ""));
  }

  public void close() {
    stage.hide();
  }

  private Region side() {
    Button back = Controls.iconButton(MaterialDesignA.ARROW_LEFT, "Back", this::back);
    back.disableProperty().bind(Bindings.size(trail).lessThan(2));
    search.setPromptText("Search the guides");
    search
        .textProperty()
        .subscribe(
            () -> {
              listed.setPredicate(guide -> guide.mentions(search.getText()));
              markPage();
              reader.refresh();
            });
    search.setOnAction(event -> listed.stream().findFirst().ifPresent(this::choose));
    contents.setPlaceholder(Controls.note("No guide has those words."));
    contents.setCellFactory(
        view ->
            new ListCell<>() {
              @Override
              protected void updateItem(@Nullable Guide guide, boolean empty) {
                super.updateItem(guide, empty);
                setText(guide == null ? null : guide.title());
                setPrefWidth(0);
              }
            });
    Runnable chooseSelected =
        () ->
            Optional.ofNullable(contents.getSelectionModel().getSelectedItem())
                .ifPresent(this::choose);
    contents.setOnMouseClicked(event -> chooseSelected.run());
    contents.setOnKeyReleased(
        event -> {
          if (event.getCode().isNavigationKey()) {
            chooseSelected.run();
          }
        });
    return Controls.styled(
        new VBox(Controls.bar(back, Controls.growing(search)), Controls.growing(contents)),
        "guide-side");
  }

  private void choose(Guide guide) {
    go(new Guide.Spot(guide.file(), ""));
  }

  private void go(Guide.Spot spot) {
    if (trail.isEmpty() || !trail.get(trail.size() - 1).equals(spot)) {
      trail.add(spot);
    }
    jobs.start(
        "Reading",
        "The guide could not be shown",
        () -> Page.load(spot.file(), this::go),
        loaded -> {
          if (trail.get(trail.size() - 1).equals(spot)) {
            turnTo(loaded, spot.anchor());
          }
        });
  }

  private void back() {
    trail.remove(trail.size() - 1);
    go(trail.get(trail.size() - 1));
  }

  private void turnTo(Page loaded, String anchor) {
    page = loaded;
    Guide guide = loaded.guide();
    stage.setTitle(guide.title() + " — Deckle guides");
    reader.setItems(FXCollections.observableArrayList(guide.blocks()));
    reader.layout();
    reader.scrollTo(guide.find(anchor).orElseGet(() -> guide.firstMention(sought())));
    if (!contents.isFocused()) {
      reader.requestFocus();
    }
    markPage();
  }

  private void markPage() {
    contents.getSelectionModel().clearSelection();
    listed.stream()
        .filter(guide -> page != null && guide.file().equals(page.guide().file()))
        .findFirst()
        .ifPresent(contents.getSelectionModel()::select);
  }

  private String sought() {
    return search.getText().strip();
  }

  private final class BlockCell extends ListCell<Block> {
    @Override
    protected void updateItem(@Nullable Block block, boolean empty) {
      super.updateItem(block, empty);
      setPrefWidth(0);
      if (block == null || page == null || !page.guide().blocks().contains(block)) {
        setGraphic(null);
        return;
      }
      double width = Math.min(WIDEST_TEXT, Math.max(MARGINS, reader.getWidth() - MARGINS));
      Region drawn = page.draw(block, width, sought());
      drawn.setPrefWidth(width);
      drawn.setMaxWidth(width);
      // A cell asks for its graphic's height at no width, which a group answers for the width that
      // is set.
      setGraphic(new Group(drawn));
    }
  }
}
