package dev.deckle.studio.editor.screen;

import dev.deckle.shared.appearance.TrialValues;
import dev.deckle.shared.menu.MenuView;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ids;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.shown.ListItem;
import dev.deckle.shared.screen.shown.LiveValues;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.Texts;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.WidgetEdits;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.Workbench;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Paint;
import javafx.scene.paint.Stop;
import org.jspecify.annotations.Nullable;

/**
 * The screen that is being edited, and how it is being tried: the window's shape, trial values, and
 * what is hidden. None of that is saved.
 */
final class Mockup {
  /** Of what a screen leaves unseen until a timeline brings it in, in per cent. */
  private static final double GHOST = 35;

  /** All that decides what the screen shows. Any thread can work that out. */
  record Trial(
      Project project,
      Screen screen,
      String languageTag,
      Map<Id, Object> variables,
      Set<Id> hidden,
      boolean showsAll,
      @Nullable Level level) {
    Trial in(String otherTag) {
      return new Trial(project, screen, otherTag, variables, hidden, showsAll, level);
    }

    ShownScreen shown() {
      LiveValues live = new LiveValues();
      screen
          .allWidgets()
          .forEach(
              widget -> {
                if (hidden.contains(widget.id())) {
                  live.set(widget.id(), "opacity", 0.0);
                } else if (showsAll && (widget.opacity() == 0 || widget.scale() == 0)) {
                  live.set(widget.id(), "opacity", GHOST);
                  live.set(widget.id(), "scale", widget.scale() == 0 ? 1 : widget.scale());
                }
              });
      return MenuView.preview(
          screen,
          project,
          new TrialValues(project, languageTag, variables, live, showsAll).withPartyOf(level));
    }
  }

  private final Workbench workbench;
  private final Document document;
  private final Set<Id> hidden = new HashSet<>();
  private final ObservableMap<String, String> trials = FXCollections.observableHashMap();
  private final BooleanProperty showsAll = new SimpleBooleanProperty(true);
  private final BooleanProperty daylight = new SimpleBooleanProperty();
  private final BooleanProperty snaps = new SimpleBooleanProperty(true);
  private final BooleanProperty onShow = new SimpleBooleanProperty();
  private final List<Runnable> listeners = new ArrayList<>();
  private int shape;

  Mockup(Workbench workbench) {
    this.workbench = workbench;
    document = workbench.document();
    document.watch(this::announce);
    /* Trying a value is asking what the player would see, so conditions then count. */
    trials.subscribe(
        () -> {
          showsAll.set(trials.isEmpty());
          announce();
        });
    Stream.of(showsAll, daylight, onShow, workbench.language())
        .forEach(cause -> cause.addListener((property, old, now) -> announce()));
  }

  Workbench workbench() {
    return workbench;
  }

  /** Calls a listener after every change to the project or to this, while the editor is on show. */
  void watch(Runnable listener) {
    listeners.add(listener);
  }

  Optional<Screen> screen() {
    return document.shown(Screen.class);
  }

  /** The selected widgets that are not inside another selected one. */
  List<Widget> chosen() {
    return screen()
        .map(screen -> WidgetEdits.outermost(screen.widgets(), document.selection()))
        .orElse(List.of());
  }

  /** With no widgets, it selects the screen. */
  void choose(List<Id> widgets) {
    document.select(widgets.isEmpty() ? screen().map(Screen::id).stream().toList() : widgets);
  }

  Optional<Trial> trial() {
    return screen()
        .map(
            screen ->
                new Trial(
                    document.project(),
                    screen,
                    workbench.language().get(),
                    trialValues(),
                    Set.copyOf(hidden),
                    showsAll.get(),
                    document.shown(Level.class).orElse(null)));
  }

  WindowShape shape(Screen screen) {
    return WindowShape.of(screen).get(shape);
  }

  void setShape(int index) {
    shape = index;
    announce();
  }

  boolean isHidden(Id widget) {
    return hidden.contains(widget);
  }

  void toggleHidden(Id widget) {
    if (!hidden.remove(widget)) {
      hidden.add(widget);
    }
    announce();
  }

  ObservableMap<String, String> trials() {
    return trials;
  }

  /** What the screen refers to, and the variables that its strings name in braces. */
  Set<Id> reads() {
    Project project = document.project();
    Texts texts = project.texts(workbench.language().get());
    Set<Id> used = new HashSet<>(screen().map(Ids::in).orElse(Set.of()));
    String words = used.stream().map(id -> texts.get(new Ref<>(id))).collect(Collectors.joining());
    project.settings().variables().stream()
        .filter(variable -> words.contains("{" + variable.name() + "}"))
        .forEach(variable -> used.add(variable.id()));
    return used;
  }

  /** Whether widgets are shown whatever their conditions. */
  BooleanProperty showsAll() {
    return showsAll;
  }

  BooleanProperty daylight() {
    return daylight;
  }

  BooleanProperty snaps() {
    return snaps;
  }

  BooleanProperty onShow() {
    return onShow;
  }

  /** What stands for the game behind the screen. */
  Paint backdrop() {
    Sky sky = document.shown(Level.class).map(Level::sky).orElseGet(Sky::new);
    return new LinearGradient(
        0,
        0,
        0,
        1,
        true,
        CycleMethod.NO_CYCLE,
        new Stop(0, daylight.get() ? Theme.colour(sky.top()) : Color.web("#46566c")),
        new Stop(1, daylight.get() ? Theme.colour(sky.horizon()) : Color.web("#2f3a4a")));
  }

  private Map<Id, Object> trialValues() {
    Project project = document.project();
    TrialValues still = new TrialValues(project, workbench.language().get());
    return trials.entrySet().stream()
        .collect(
            Collectors.toMap(
                trial -> new Id(trial.getKey()),
                trial -> still.value(new Expression(trial.getValue()), ListItem.NONE)));
  }

  private void announce() {
    if (onShow.get()) {
      listeners.forEach(Runnable::run);
    }
  }
}
