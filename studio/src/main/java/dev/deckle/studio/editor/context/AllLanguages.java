package dev.deckle.studio.editor.context;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.paint.Artwork;
import dev.deckle.shared.strings.Language;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Latest;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Workbench;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Insets;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** A sheet with one screen in every language of the game, each with what is wrong on it. */
public final class AllLanguages {
  private static final double GAP = 10;

  /** What the sheet's own margins, title and button take of the window. */
  private static final double BESIDE = 110;

  private static final double ABOVE_AND_BELOW = 176;

  /** The height of a tile's name, with the gaps round it. */
  private static final double CAPTION = 23;

  private static final int LETTERS_NAMED = 6;

  private final Workbench workbench;
  private final Subject subject;
  private final List<Language> languages;
  private final int tileWidth;
  private final int tileHeight;
  private final List<Tile> tiles;
  private final BooleanProperty closeUp = new SimpleBooleanProperty();
  private final Latest<Boolean, List<Shot>> latest;
  private final double density;

  private AllLanguages(
      Workbench workbench, Subject subject, List<Language> languages, int tileWidth) {
    this.workbench = workbench;
    this.subject = subject;
    this.languages = languages;
    // Among many, a string is too small to read on its whole screen.
    closeUp.set(languages.size() > 1 && !subject.carriers().isEmpty());
    this.tileWidth = tileWidth;
    tileHeight = (int) (tileWidth / ShotView.ASPECT);
    density = ShotView.density(workbench.sheets());
    tiles = languages.stream().map(language -> new Tile(language, tileWidth, tileHeight)).toList();
    Artwork files = workbench.document().folder().models();
    latest =
        new Latest<>(
            close -> take(files, close),
            this::update,
            failure -> workbench.jobs().report("The screen could not be drawn", failure));
  }

  public static void show(Workbench workbench, String name, Subject subject) {
    show(workbench, name + ", in every language", subject, subject.project().languages());
  }

  /** The fewer the languages, the larger their pictures. */
  static void show(Workbench workbench, String title, Subject subject, List<Language> languages) {
    int columns =
        languages.size() <= 1 ? 1 : languages.size() <= 4 ? 2 : languages.size() <= 9 ? 3 : 4;
    double room = workbench.sheets().getWidth() - BESIDE;
    // Three rows are seen at once.
    double byHeight =
        ((workbench.sheets().getHeight() - ABOVE_AND_BELOW)
                    / Math.min(3, Math.ceil(languages.size() / (double) columns))
                - CAPTION)
            * ShotView.ASPECT;
    new AllLanguages(
            workbench,
            subject,
            languages,
            (int) Math.max(160, Math.min(byHeight, (room - GAP * (columns - 1)) / columns)))
        .open(title, columns);
  }

  private void open(String title, int columns) {
    GridPane grid = new GridPane(GAP, GAP / 2);
    grid.setId("language-tiles");
    // For the scroll bar.
    grid.setPadding(new Insets(0, GAP, 0, 0));
    for (int i = 0; i < tiles.size(); i++) {
      grid.add(tiles.get(i), i % columns, i / columns);
    }
    ScrollPane pane = Controls.scrolling(grid);
    pane.setMaxHeight(workbench.sheets().getHeight() - ABOVE_AND_BELOW);
    CheckBox close = new CheckBox("Look closely at the string");
    close.selectedProperty().bindBidirectional(closeUp);
    Controls.show(close, !subject.carriers().isEmpty());
    workbench
        .sheets()
        .showWide(title, new VBox(GAP, close, pane), new Sheets.Answer("Close", () -> {}));
    closeUp.subscribe(this::update);
    update();
  }

  /** All are equally close, so that they can be compared. */
  private List<Shot> take(Artwork files, boolean close) {
    int width = (int) (tileWidth * density);
    int height = (int) (tileHeight * density);
    List<Camera> cameras =
        languages.stream().map(language -> new Camera(files, language.tag())).toList();
    double zoom =
        close
            ? cameras.stream()
                .mapToDouble(camera -> camera.closest(subject, width, height))
                .min()
                .orElse(1)
            : 1;
    return cameras.stream().map(camera -> camera.take(subject, width, height, zoom)).toList();
  }

  private void update() {
    latest
        .answerTo(closeUp.get())
        .ifPresent(
            shots -> {
              for (int i = 0; i < shots.size(); i++) {
                Language language = languages.get(i);
                tiles
                    .get(i)
                    .show(
                        shots.get(i),
                        subject.strings().stream()
                            .filter(key -> language.translation(Ref.to(key)).isEmpty())
                            .count());
              }
            });
  }

  /** One language's picture, under its name and its faults. */
  private static final class Tile extends VBox {
    private final ShotView view = new ShotView();
    private final Label faults = Controls.styled(new Label("Drawing…"), Styles.TEXT_MUTED);

    Tile(Language language, int width, int height) {
      view.setMinSize(width, height);
      setMaxWidth(width);
      setSpacing(2);
      getChildren().addAll(Controls.row(Controls.heading(language.englishName()), faults), view);
    }

    void show(Shot shot, long untranslated) {
      view.show(shot);
      List<String> found = new ArrayList<>();
      if (untranslated > 0) {
        found.add((untranslated == 1 ? "1 string" : untranslated + " strings") + " not translated");
      }
      if (!shot.spills().isEmpty()) {
        found.add(
            shot.spills().size() == 1
                ? "1 text overflows"
                : shot.spills().size() + " texts overflow");
      }
      if (!shot.missing().isEmpty()) {
        found.add(
            "no font has "
                + String.join(" ", shot.missing().stream().limit(LETTERS_NAMED).toList()));
      }
      faults.setText(String.join("; ", found));
      faults.getStyleClass().setAll("label", Styles.DANGER);
      Controls.tip(faults, faults.getText());
    }
  }
}
