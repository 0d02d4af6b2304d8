package dev.deckle.shared.validation;

import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.playthrough.PressWidget;
import dev.deckle.shared.playthrough.SetSlider;
import dev.deckle.shared.problem.Fix;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Walk;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.ButtonWidget;
import dev.deckle.shared.screen.PortraitWidget;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Setter;
import dev.deckle.shared.screen.ShowScreen;
import dev.deckle.shared.screen.SliderWidget;
import dev.deckle.shared.screen.ToggleWidget;
import dev.deckle.shared.screen.UsesWidget;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKeys;
import dev.deckle.shared.timeline.Marker;
import dev.deckle.shared.timeline.Timeline;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks that widgets can do what they are for, and that what waits for one or presses one can. */
record ScreenChecks(Project project, Findings findings) {
  /** How the game comes to show its screens. */
  private static final class Showings {
    private final Set<Id> carried = new HashSet<>();
    private final Set<Id> overlaid = new HashSet<>();

    void note(@Nullable Object value) {
      if (value instanceof Signboard board && board.screen() != null) {
        carried.add(board.screen().id());
      }
      if (value instanceof ShowScreen show && show.screen() != null) {
        overlaid.add(show.screen().id());
      }
    }

    boolean isCarried(Screen screen) {
      return carried.contains(screen.id());
    }

    boolean isOverlaid(Screen screen) {
      return screen.fromTheStart() || overlaid.contains(screen.id());
    }

    /** The screens that a timeline animates, and that nothing shows. */
    Stream<Screen> lacking(Timeline timeline, Project project) {
      return timeline.screensAmong(project.all(Screen.class), project).stream()
          .filter(screen -> !isCarried(screen) && !isOverlaid(screen));
    }
  }

  /** Adds a marker at the start, for the screens that it animates and that nothing shows. */
  static Timeline showingItsScreens(Timeline timeline, Project project) {
    Showings showings = new Showings();
    walk(project, (file, visit) -> showings.note(visit.value()));
    List<Action> shows =
        showings
            .lacking(timeline, project)
            .<Action>map(screen -> new ShowScreen(Ref.to(screen)))
            .toList();
    return shows.isEmpty()
        ? timeline
        : timeline.withMarkers(
            Lists.plus(timeline.markers(), new Marker(Id.random(), "Show", 0, List.of(), shows)));
  }

  private static void walk(Project project, BiConsumer<String, Walk.Visit> visitor) {
    project
        .parts()
        .forEach(
            (file, part) -> {
              if (!(part instanceof Language
                  || part instanceof StringKeys
                  || part instanceof FileAsset)) {
                Walk.through(part, visit -> visitor.accept(file, visit));
              }
            });
  }

  void run() {
    if (project.all(Screen.class).isEmpty()) {
      return;
    }
    Showings showings = new Showings();
    walk(
        project,
        (file, visit) -> {
          showings.note(visit.value());
          fault(visit.value()).ifPresent(message -> findings.error(file, visit.address(), message));
        });
    for (Timeline timeline : project.all(Timeline.class)) {
      showings
          .lacking(timeline, project)
          .forEach(
              screen ->
                  findings.warning(
                      timeline,
                      "It animates the screen "
                          + Words.quoted(screen.name())
                          + ", which only the preview shows. Show the screen with a rule or a marker.",
                      Fix.SHOW_SCREENS));
    }
    for (Screen screen : project.all(Screen.class)) {
      screen.allWidgets().forEach(this::check);
      screen.widgets().forEach(this::checkPortraits);
      if (screen.listsParty()
          && !showings.isCarried(screen)
          && !showings.isOverlaid(screen)
          && screen
              .allWidgets()
              .anyMatch(widget -> widget.listsParty() && !widget.children().isEmpty())) {
        findings.warning(
            screen,
            "It takes the place of the built-in party bar, but nothing shows it. Switch on From the start, or show it with a rule.");
      }
      if (screen.use() == Screen.Use.MENU) {
        checkOwn(screen, screen.firstFocus(), "It starts at ");
        checkOwn(screen, screen.back(), "Back presses ");
      } else if (!showings.isCarried(screen)
          && showings.isOverlaid(screen)
          && !screen.listsParty()) {
        screen
            .allWidgets()
            .filter(Widget::isControl)
            .findFirst()
            .ifPresent(
                control ->
                    findings.warning(
                        screen,
                        "Nobody can use "
                            + Words.quoted(control.name())
                            + ", because a HUD has no pointer. Let the screen work as a menu."));
      }
    }
  }

  private void check(Widget widget) {

    if (widget.kind() instanceof Setter setter) {
      project
          .find(setter.variable(), Variable.class)
          .filter(variable -> variable.holds() != setter.needs())
          .ifPresent(
              variable ->
                  findings.error(
                      widget,
                      Words.quoted(variable.name())
                          + " does not hold "
                          + (setter.needs() == Variable.Holds.NUMBER ? "a number" : "yes or no")
                          + ". Choose a variable that does."));
    }
    if (widget.kind() instanceof SliderWidget slider && slider.most() <= slider.least()) {
      findings.error(widget, "It has nowhere to slide. Make Most larger than Least.");
    }
  }

  private void checkPortraits(Widget widget) {
    if (widget.kind() instanceof PortraitWidget) {
      findings.warning(
          widget, "It has no character to show. Put it inside a list of party members.");
    }
    if (!widget.listsParty()) {
      widget.children().forEach(this::checkPortraits);
    }
  }

  private void checkOwn(Screen screen, @Nullable Ref<Widget> chosen, String start) {
    project
        .find(chosen, Widget.class)
        .filter(
            widget ->
                !widget.isControl()
                    || screen.allWidgets().noneMatch(own -> own.id().equals(widget.id())))
        .ifPresent(
            widget ->
                findings.warning(
                    screen,
                    start
                        + Words.quoted(widget.name())
                        + ", which is none of its own buttons, sliders and toggles. Choose one that is."));
  }

  private Optional<String> fault(@Nullable Object value) {
    if (value instanceof UsesWidget uses) {
      return unless(uses.widget(), Widget::isControl, "a button, a slider or a toggle");
    }
    if (value instanceof PressWidget press) {
      return unless(
          press.widget(),
          widget -> widget.kind() instanceof ButtonWidget || widget.kind() instanceof ToggleWidget,
          "a button or a toggle");
    }
    return value instanceof SetSlider slide
        ? unless(slide.widget(), widget -> widget.kind() instanceof SliderWidget, "a slider")
        : Optional.empty();
  }

  private Optional<String> unless(
      @Nullable Ref<Widget> chosen, Predicate<Widget> fits, String wanted) {
    return project
        .find(chosen, Widget.class)
        .filter(fits.negate())
        .map(widget -> Words.quoted(widget.name()) + " is not " + wanted + ". Choose one that is.");
  }
}
