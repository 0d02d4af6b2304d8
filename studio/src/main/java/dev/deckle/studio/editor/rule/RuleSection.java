package dev.deckle.studio.editor.rule;

import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.RuleEdits;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.InvalidationListener;
import javafx.beans.value.ObservableBooleanValue;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * The inspector's part about rules: the selected rule itself, or the rules of the selected object.
 */
public final class RuleSection extends VBox {
  private final Workbench workbench;
  private final ObservableList<Problem> problems;
  private final ObservableBooleanValue openElsewhere;
  private final Consumer<Id> reveal;
  private @Nullable RuleCard card;
  private List<?> shown = List.of();

  /**
   * While {@code openElsewhere}, the Rules view has the selected rule's sentences, so they are left
   * out here.
   */
  public RuleSection(
      Workbench workbench,
      ObservableList<Problem> problems,
      ObservableBooleanValue openElsewhere,
      Consumer<Id> reveal) {
    this.workbench = workbench;
    this.problems = problems;
    this.openElsewhere = openElsewhere;
    this.reveal = reveal;
    Controls.styled(this, "form");
    problems.addListener((InvalidationListener) found -> update());
    openElsewhere.addListener((property, was, now) -> update());
    workbench.document().watch(this::update);
  }

  private void update() {
    Document document = workbench.document();
    List<Named> selected =
        document.selection().size() == 1 ? document.selected(Named.class) : List.of();
    Named subject = selected.isEmpty() ? null : selected.get(0);
    if (subject instanceof Rule rule && !openElsewhere.get()) {
      if (card == null || !card.rule().equals(rule.id())) {
        card = Controls.styled(new RuleCard(workbench, rule, problems, true), "part");
        shown = List.of();
        getChildren().setAll(card);
      }
      card.refresh();
    } else if (subject instanceof SceneObject object) {
      if (!document.isDragging()) {
        showRulesOf(object);
      }
    } else {
      card = null;
      shown = List.of();
      getChildren().clear();
    }
    Controls.show(this, !getChildren().isEmpty());
  }

  private void showRulesOf(SceneObject object) {
    Document document = workbench.document();
    List<Map.Entry<Id, RuleSummary>> rules =
        document.arrangement().stream()
            .flatMap(level -> level.rules().stream())
            .filter(rule -> rule.belongsTo(object.id()::equals))
            .map(rule -> Map.entry(rule.id(), RuleSummary.of(rule, document.project())))
            .toList();
    if (shown.equals(List.of(object.id(), rules))) {
      return;
    }
    card = null;
    shown = List.of(object.id(), rules);
    getChildren().clear();
    for (Map.Entry<Id, RuleSummary> rule : rules) {
      Label name =
          Controls.styled(
              new Label(
                  rule.getValue().name() + (rule.getKey().isPart() ? " (from the prefab)" : ""),
                  Icons.node(Rule.class)),
              "heading");
      VBox entry = Controls.styled(new VBox(name, rule.getValue().lines()), "form", "part", "rule");
      entry.setOnMouseClicked(event -> reveal.accept(rule.getKey()));
      getChildren().add(entry);
    }
  }

  /** The button that gives the selected object a rule. */
  public Button adder() {
    Document document = workbench.document();
    return Controls.button(
        "Add a rule to it",
        Icons.of(Rule.class),
        "Add a rule that belongs to this object, and is copied with it.",
        () -> {
          RuleEdits.add(document);
          document.selection().forEach(reveal);
        });
  }
}
