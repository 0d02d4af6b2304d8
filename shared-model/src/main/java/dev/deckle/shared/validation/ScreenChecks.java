package dev.deckle.shared.validation;

import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.playthrough.PressWidget;
import dev.deckle.shared.playthrough.SetSlider;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Walk;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.ButtonWidget;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Setter;
import dev.deckle.shared.screen.ShowScreen;
import dev.deckle.shared.screen.SliderWidget;
import dev.deckle.shared.screen.ToggleWidget;
import dev.deckle.shared.screen.UsesWidget;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.strings.Language;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Checks that widgets can do what they are for, and that what waits for one or presses one can. */
record ScreenChecks(Project project, Findings findings) {
  void run() {
    if (project.all(Screen.class).isEmpty()) {
      return;
    }
    Set<Id> carried = new HashSet<>();
    Set<Id> overlaid = new HashSet<>();
    project
        .parts()
        .forEach(
            (file, part) -> {
              if (!(part instanceof Language || part instanceof FileAsset)) {
                Walk.through(
                    part,
                    visit -> {
                      Object value = visit.value();
                      if (value instanceof Signboard board && board.screen() != null) {
                        carried.add(board.screen().id());
                      }
                      if (value instanceof ShowScreen show && show.screen() != null) {
                        overlaid.add(show.screen().id());
                      }
                      fault(value)
                          .ifPresent(message -> findings.error(file, visit.address(), message));
                    });
              }
            });
    for (Screen screen : project.all(Screen.class)) {
      screen.allWidgets().forEach(this::check);
      if (screen.use() == Screen.Use.MENU) {
        checkOwn(screen, screen.firstFocus(), "It starts at ");
        checkOwn(screen, screen.back(), "Back presses ");
      } else if (!carried.contains(screen.id())
          && (screen.fromTheStart() || overlaid.contains(screen.id()))) {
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
