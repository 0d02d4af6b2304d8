package dev.deckle.studio.editor.rule;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.inspector.Sentence;
import dev.deckle.studio.inspector.SentenceList;
import dev.deckle.studio.inspector.Slot;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Focus;
import dev.deckle.studio.ui.PickList;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Locale;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** One rule's event, conditions and actions, to edit, and what is wrong with them. */
final class RuleCard extends VBox {
  private final Id rule;
  private final ObservableList<Problem> problems;
  private final Sentence when;
  private final SentenceList conditions;
  private final SentenceList actions;
  private final VBox wrong = new VBox();
  private List<Problem> listed = List.of();

  /** A narrow one has its headings above, and not beside. */
  RuleCard(Workbench workbench, Rule shown, ObservableList<Problem> problems, boolean narrow) {
    rule = shown.id();
    this.problems = problems;
    Slot event = Slot.of(workbench, shown, "when");
    when = Controls.growing(new Sentence(event));
    conditions = new SentenceList(Slot.of(workbench, shown, "conditions"));
    actions = new SentenceList(Slot.of(workbench, shown, "actions"));
    PickList change =
        SentenceList.kinds(
            (FieldType.Variant) event.field().type(),
            event,
            chosen -> {
              event.write(chosen);
              Focus.toFirstBlank(() -> when);
            });
    change.setText("Change event");
    change.setGraphic(new FontIcon(MaterialDesignS.SWAP_HORIZONTAL));
    Controls.tip(
        Controls.styled(Controls.unshortened(change), Styles.FLAT, "add"), event.field().doc());
    Controls.styled(this, "form", "rule-card")
        .getChildren()
        .addAll(
            section(
                "When",
                "rule-when",
                narrow ? new VBox(3, when, change) : new HBox(when, change),
                narrow),
            section("If", "rule-if", conditions, narrow),
            section("Do", "rule-do", actions, narrow),
            wrong);
    refresh();
  }

  static Label keyword(String word) {
    return Controls.styled(new Label(word), "keyword", "keyword-" + word.toLowerCase(Locale.ROOT));
  }

  static List<Problem> about(Id rule, List<Problem> problems) {
    return problems.stream()
        .filter(problem -> rule.text().equals(problem.place().subject()))
        .toList();
  }

  Id rule() {
    return rule;
  }

  void refresh() {
    when.refresh();
    conditions.refresh();
    actions.refresh();
    List<Problem> own = about(rule, problems);
    if (!own.equals(listed)) {
      listed = own;
      wrong.getChildren().setAll(own.stream().map(RuleCard::verdict).toList());
    }
    Controls.show(wrong, !own.isEmpty());
  }

  private static Label verdict(Problem problem) {
    Label label = Controls.styled(Controls.note(words(problem)), "verdict");
    label.pseudoClassStateChanged(PseudoClass.getPseudoClass("mild"), !problem.isError());
    return label;
  }

  /** The place is said from within the rule. */
  private static String words(Problem problem) {
    String within = problem.place().within();
    int inside = within.indexOf("” › ");
    return (inside < 0 ? "" : within.substring(inside + "” › ".length()) + ": ")
        + problem.message();
  }

  private static Region section(String word, String id, Region content, boolean narrow) {
    content.setId(id);
    return narrow
        ? new VBox(2, keyword(word), content)
        : new HBox(keyword(word), Controls.growing(content));
  }
}
