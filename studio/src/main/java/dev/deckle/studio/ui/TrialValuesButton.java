package dev.deckle.studio.ui;

import dev.deckle.shared.expression.Formula;
import dev.deckle.shared.expression.Spelling;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.studio.edit.TypedNumber;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.collections.ObservableMap;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;

/** Drops the variables that something reads, to be given other values in its preview. */
public final class TrialValuesButton extends Button {
  private final Supplier<Set<Id>> reads;
  private final String ifNone;
  private final Workbench workbench;
  private final ObservableMap<String, String> trials;
  private final Popup popup = new Popup();

  /** {@code trials} has an expression's text for each variable's id. */
  public TrialValuesButton(
      Workbench workbench,
      ObservableMap<String, String> trials,
      Supplier<Set<Id>> reads,
      String ifNone) {
    this.reads = reads;
    this.ifNone = ifNone;
    this.workbench = workbench;
    this.trials = trials;
    setId("trial-values");
    setMnemonicParsing(false);
    setGraphic(Icons.node(Variable.class));
    setMinWidth(40);
    // Its text changes as values are typed, and its pop-up must not move with that.
    setPrefWidth(136);
    Controls.tip(
        this,
        "Give variables other values in the preview, such as one star or three. Nothing is saved.");
    popup.setAutoHide(true);
    // Letters must not reach the tools' shortcuts behind it.
    popup
        .getScene()
        .addEventHandler(
            KeyEvent.KEY_PRESSED,
            event -> {
              if (event.getCode() == KeyCode.ESCAPE) {
                popup.hide();
              }
              event.consume();
            });

    setOnAction(
        event -> {
          if (popup.isShowing()) {
            popup.hide();
          } else {
            open();
          }
        });
    trials.addListener((InvalidationListener) changed -> describe());
    describe();
  }

  private void describe() {
    Project project = workbench.project();
    String given =
        project.settings().variables().stream()
            .filter(variable -> trials.containsKey(variable.id().text()))
            .map(
                variable -> variable.name() + " = " + Spelling.shown(expression(variable), project))
            .collect(Collectors.joining(", "));
    setText(given.isEmpty() ? "Trial values" : given);
  }

  private void open() {
    Project project = workbench.project();
    Set<Id> read = reads.get();
    GridPane grid = new GridPane(10, 6);
    for (Variable variable : project.settings().variables()) {
      if ((read.contains(variable.id()) || trials.containsKey(variable.id().text()))
          && variable.holds() != Variable.Holds.OBJECT) {
        Node editor = editor(variable, project);
        editor.setId("trial-" + variable.name());
        grid.addRow(grid.getRowCount(), new Label(variable.name()), editor);
      }
    }
    VBox panel =
        Controls.styled(
            new VBox(
                Controls.note(grid.getRowCount() == 0 ? ifNone : "The preview starts with these."),
                grid),
            "drop");
    if (grid.getRowCount() > 0) {
      panel
          .getChildren()
          .add(
              Controls.compact(
                  "Use the starting values",
                  "Forget the trial values.",
                  () -> {
                    popup.hide();
                    trials.clear();
                  }));
    }
    panel.setStyle("-fx-padding: 10; -fx-spacing: 8");
    panel.setPrefWidth(250);
    popup.getContent().setAll(panel);
    Controls.drop(popup, this);
  }

  private Node editor(Variable variable, Project project) {
    Object value = value(variable, project);
    String key = variable.id().text();
    if (value instanceof Boolean yes) {
      CheckBox box = new CheckBox();
      box.setSelected(yes);
      box.setOnAction(event -> trials.put(key, box.isSelected() ? "yes" : "no"));
      return box;
    }
    if (value instanceof Double number) {
      TextField box = new TextField(Numbers.brief(number));
      box.setPrefColumnCount(6);
      box.focusedProperty()
          .subscribe(
              focused -> {
                if (focused) {
                  Platform.runLater(box::selectAll);
                }
              });
      box.textProperty()
          .addListener(
              (property, old, typed) ->
                  TypedNumber.parse(typed)
                      .ifPresent(given -> trials.put(key, Expression.of(given).text())));
      box.setOnAction(event -> popup.hide());
      return box;
    }
    List<Named> choices =
        List.copyOf(
            variable.holds() == Variable.Holds.CHOICE ? variable.options() : project.stringKeys());
    Chooser<Named> chooser = new Chooser<>(choice -> trials.put(key, Expression.of(choice).text()));
    chooser.show(
        choices,
        Named::name,
        choices.stream().filter(choice -> choice.id().equals(value)).findFirst().orElse(null));
    return chooser;
  }

  private Expression expression(Variable variable) {
    return new Expression(trials.getOrDefault(variable.id().text(), variable.start().text()));
  }

  private Object value(Variable variable, Project project) {
    try {
      return Formula.fixed(expression(variable), variable.type(), project);
    } catch (Formula.Mistake retyped) {
      return variable.type().blank();
    }
  }
}
