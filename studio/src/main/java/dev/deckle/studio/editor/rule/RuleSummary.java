package dev.deckle.studio.editor.rule;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Sentences;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.schema.Thing;
import dev.deckle.studio.ui.Controls;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A rule in plain words, to read and to search. */
record RuleSummary(String name, String notes, String when, String conditions, String actions) {
  static RuleSummary of(Rule rule, Project project) {
    Sentences sentences = new Sentences(project);
    List<String> notes = new ArrayList<>();
    project.find(rule.owner(), Thing.class).ifPresent(owner -> notes.add("on " + owner.name()));
    if (rule.once()) {
      notes.add(rule.onceEach() && rule.uses("onceEach") ? "once for each object" : "only once");
    }
    if (rule.delay() > 0) {
      notes.add("waits " + Numbers.brief(rule.delay()) + " s");
    }
    return new RuleSummary(
        rule.name(),
        String.join(" · ", notes),
        sentences.of(rule.when()),
        rule.conditions().stream().map(sentences::whole).collect(Collectors.joining(", and ")),
        rule.actions().stream().map(sentences::whole).collect(Collectors.joining("; ")));
  }

  boolean mentions(String search) {
    return String.join("\n", name, notes, when, conditions, actions)
        .toLowerCase(Locale.ROOT)
        .contains(search.strip().toLowerCase(Locale.ROOT));
  }

  VBox lines() {
    VBox lines = Controls.styled(new VBox(line("When", when)), "rule-summary");
    if (!conditions.isEmpty()) {
      lines.getChildren().add(line("If", conditions));
    }
    lines.getChildren().add(line("Do", actions.isEmpty() ? "nothing yet" : actions));
    return lines;
  }

  private static HBox line(String word, String text) {
    Label words = new Label(text);
    words.setWrapText(true);
    words.setMinHeight(Region.USE_PREF_SIZE);
    return new HBox(RuleCard.keyword(word), words);
  }
}
