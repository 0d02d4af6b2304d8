package dev.deckle.studio.editor.context;

import dev.deckle.shared.appearance.Appearance;
import dev.deckle.shared.appearance.Appearances;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.screen.paint.Artwork;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Latest;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The real screen that shows a string, drawn again as the string is typed. */
public final class ContextPanel extends VBox {
  private static final double TALLEST = 240;

  /**
   * A string in one language.
   *
   * @param project with whatever is being typed already in it
   * @param count the number that a plural string is shown for
   */
  public record Wording(Project project, StringKey key, String languageTag, double count) {}

  /** A picture, and the places that there were to choose from. */
  private record Taken(List<Appearance> places, int place, Shot shot) {}

  private final Workbench workbench;
  private final Chooser<Integer> places = new Chooser<>(this::choose);
  private final BooleanProperty closeUp = new SimpleBooleanProperty(true);
  private final ShotView view = new ShotView();
  private final Latest<Supplier<Taken>, Taken> latest;
  private @Nullable Wording wording;
  private @Nullable Supplier<Taken> asked;
  private int place;

  /** These two belong to the thread that draws. */
  private final Appearances appearances = new Appearances();

  private @Nullable Camera camera;

  public ContextPanel(Workbench workbench) {
    this.workbench = workbench;
    latest =
        new Latest<>(
            Supplier::get,
            this::arrive,
            failure -> workbench.jobs().report("The screen could not be drawn", failure));
    setId("in-context");
    setSpacing(4);
    Controls.tip(Controls.growing(places), "Where the player reads this string.");
    places.setId("context-place");
    places.setMaxWidth(Double.MAX_VALUE);
    places.setPrefWidth(60);
    places.setFocusTraversable(false);
    Button all =
        Controls.iconButton(
            MaterialDesignV.VIEW_GRID_OUTLINE, "See this screen in all languages", this::compare);
    all.setId("all-languages");
    all.setFocusTraversable(false);
    view.setId("context-picture");
    view.setMinHeight(USE_PREF_SIZE);
    view.setCursor(Cursor.HAND);
    // The panel round it would take the keyboard from the table.
    view.setOnMousePressed(MouseEvent::consume);
    view.setOnMouseClicked(event -> enlarge());
    Tooltip.install(view, new Tooltip("Click to see it larger."));
    view.prefHeightProperty()
        .bind(
            view.widthProperty()
                .map(width -> Math.min(TALLEST, Math.rint(width.doubleValue() / ShotView.ASPECT))));
    getChildren()
        .addAll(
            Controls.row(
                places,
                Controls.toggle(
                    MaterialDesignM.MAGNIFY_PLUS_OUTLINE,
                    "Look closely at the string, or at the whole screen",
                    closeUp),
                all),
            view);
    closeUp.subscribe(this::ask);
    view.layoutBoundsProperty().subscribe(this::ask);
    show(null);
  }

  /** Null where no string is chosen. */
  public void show(@Nullable Wording next) {
    if (next == null || wording == null || !next.key.id().equals(wording.key.id())) {
      place = 0;
    }
    wording = next;
    Controls.show(this, next != null);
    ask();
  }

  private void choose(int chosen) {
    place = chosen;
    ask();
  }

  private void ask() {
    Wording now = wording;
    int width = (int) (view.getWidth() * ShotView.density(this));
    int height = (int) (view.getHeight() * ShotView.density(this));
    if (now == null || width < 1 || height < 1) {
      asked = null;
      view.show(null);
      return;
    }
    int wanted = place;
    boolean close = closeUp.get();
    Artwork files = workbench.document().folder().models();
    // Asked as a function, since comparing two large projects would hold the typing up.
    asked = () -> take(now, wanted, close, files, width, height);
    latest.ask(asked);
  }

  private Taken take(Wording of, int wanted, boolean close, Artwork files, int width, int height) {
    List<Appearance> found = appearances.of(of.project, of.key);
    List<Appearance> all = found.isEmpty() ? List.of(Appearance.alone(of.project, of.key)) : found;
    int index = Math.min(wanted, all.size() - 1);
    Subject subject = subject(of, all.get(index));
    Camera lens =
        camera != null && camera.languageTag().equals(of.languageTag)
            ? camera
            : new Camera(files, of.languageTag);
    camera = lens;
    return new Taken(
        all,
        index,
        lens.take(subject, width, height, close ? lens.closest(subject, width, height) : 1));
  }

  private Optional<Taken> taken() {
    return Optional.ofNullable(asked).flatMap(latest::ask).map(Latest.Answered::answer);
  }

  private void arrive() {
    view.show(taken().map(Taken::shot).orElse(null));
    taken()
        .ifPresent(
            taken -> {
              int count = taken.places.size();
              places.show(
                  IntStream.range(0, count).boxed().toList(),
                  index ->
                      (count == 1 ? "" : (index + 1) + " of " + count + ": ")
                          + taken.places.get(index).name(),
                  taken.place);
            });
  }

  private void compare() {
    withPlace((now, shown) -> AllLanguages.show(workbench, shown.name(), subject(now, shown)));
  }

  private void enlarge() {
    withPlace(
        (now, shown) ->
            AllLanguages.show(
                workbench,
                shown.name(),
                subject(now, shown),
                List.of(now.project.language(now.languageTag))));
  }

  private void withPlace(BiConsumer<Wording, Appearance> action) {
    Wording now = wording;
    if (now != null) {
      taken().ifPresent(taken -> action.accept(now, taken.places.get(taken.place)));
    }
  }

  private static Subject subject(Wording of, Appearance place) {
    return new Subject(
        of.project,
        tag -> place.layers(of.project, tag, of.count),
        List.of(of.key),
        place.carriers());
  }
}
