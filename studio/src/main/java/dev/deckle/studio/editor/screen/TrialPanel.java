package dev.deckle.studio.editor.screen;

import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.TrialValues;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ids;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.shown.ListItem;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.studio.tool.TypedNumber;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/**
 * Trial values for the variables that the screen reads, to see it as it will be later in the game.
 */
final class TrialPanel extends VBox {
  private final Mockup mockup;
  private final VBox rows = Controls.styled(new VBox(), "form");

  TrialPanel(Mockup mockup) {
    this.mockup = mockup;
    CheckBox all =
        Controls.tip(
            new CheckBox("Show every widget"),
            "Also those that a condition hides, and faintly, those that are unseen until a timeline brings them in.");
    all.selectedProperty().bindBidirectional(mockup.showsAll());
    Controls.styled(this, "form", "tool-panel")
        .getChildren()
        .addAll(
            rows,
            Controls.row(
                all,
                Controls.spring(),
                Controls.compact(
                    "Reset",
                    "Go back to the starting values.",
                    () -> {
                      mockup.forgetValues();
                      fill();
                    })));
    setPrefWidth(270);
  }

  void fill() {
    Project project = mockup.workbench().project();
    TrialValues starting = new TrialValues(project, mockup.workbench().language().get());
    Set<Id> used = mockup.screen().map(Ids::in).orElse(Set.of());
    List<String> texts =
        used.stream()
            .flatMap(id -> project.find(id, StringKey.class).stream())
            .map(key -> starting.text(Ref.to(key)))
            .toList();
    rows.getChildren().clear();
    for (Variable variable : project.settings().variables()) {
      if (used.contains(variable.id())
          || texts.stream().anyMatch(text -> text.contains("{" + variable.name() + "}"))) {
        Label name = Controls.styled(new Label(variable.name()), "field-label");
        name.setMinWidth(110);
        name.setPrefWidth(110);
        editor(
                variable,
                mockup
                    .trialValue(variable)
                    .orElseGet(() -> starting.value(Expression.of(variable), ListItem.NONE)),
                project)
            .ifPresent(
                editor -> {
                  editor.setId("try-" + variable.name());
                  editor.setMaxWidth(Double.MAX_VALUE);
                  rows.getChildren().add(Controls.row(name, Controls.growing(editor)));
                });
      }
    }
    if (rows.getChildren().isEmpty()) {
      rows.getChildren().add(Controls.note("This screen reads no variables yet."));
    }
  }

  private Optional<Region> editor(Variable variable, Object value, Project project) {
    return switch (variable.holds()) {
      case NUMBER -> {
        TextField box = new TextField(value instanceof Double number ? Numbers.brief(number) : "");
        box.textProperty()
            .addListener(
                (property, old, typed) ->
                    TypedNumber.parse(typed)
                        .ifPresent(number -> mockup.tryValue(variable, number)));
        yield Optional.of(box);
      }
      case YES_OR_NO -> {
        CheckBox box = new CheckBox();
        box.setSelected(value.equals(true));
        box.setOnAction(event -> mockup.tryValue(variable, box.isSelected()));
        yield Optional.of(box);
      }
      case CHOICE -> Optional.of(chooser(variable, variable.options(), value));
      case STRING -> Optional.of(chooser(variable, project.stringKeys(), value));
      case OBJECT -> Optional.empty();
    };
  }

  private Region chooser(Variable variable, List<? extends Named> choices, Object value) {
    Chooser<Named> chooser = new Chooser<>(chosen -> mockup.tryValue(variable, chosen.id()));
    chooser.show(
        List.copyOf(choices),
        Named::name,
        choices.stream().filter(choice -> choice.id().equals(value)).findFirst().orElse(null));
    return chooser;
  }
}
