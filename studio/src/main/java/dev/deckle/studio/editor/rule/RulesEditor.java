package dev.deckle.studio.editor.rule;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.edit.RuleEdits;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Focus;
import dev.deckle.studio.ui.Workbench;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/**
 * The rules of the level or prefab that is shown, in the order that they run. The selected one is
 * open.
 */
public final class RulesEditor extends VBox {
  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

  private static final double MARGIN = 8;

  private final Workbench workbench;
  private final Document document;
  private final ObservableList<Problem> problems;
  private final BooleanProperty onShow = new SimpleBooleanProperty();
  private final Label title = Controls.styled(new Label(), Styles.TEXT_MUTED);
  private final TextField search = new TextField();
  private final VBox list = Controls.styled(new VBox(), "form", "padded");
  private final ScrollPane scroller = Controls.scrolling(list);
  private final Label empty = Controls.note("");
  private final Map<Id, Entry> entries = new HashMap<>();
  private List<Id> order = List.of();

  public RulesEditor(Workbench workbench, ObservableList<Problem> problems) {
    this.workbench = workbench;
    this.problems = problems;
    document = workbench.document();
    setId("rules");
    search.setId("rules-search");
    search.setPromptText("Search rules");
    getChildren()
        .addAll(
            Controls.bar(
                Controls.button(
                    "Add rule",
                    MaterialDesignP.PLUS,
                    "Add a rule at the end. It belongs to the selected object, if there is one.",
                    () -> {
                      search.clear();
                      RuleEdits.add(document);
                    }),
                title,
                Controls.spring(),
                search),
            scroller);
    // A stray letter must not choose a tool, which would put the Scene view in front.
    addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (Focus.types(event)) {
            event.consume();
          }
        });
    search.textProperty().addListener(typed -> update());
    onShow.addListener(shown -> update());
    problems.addListener((InvalidationListener) found -> update());
    document.watch(this::update);
  }

  /** Whether its tab is the one in front. It does no work otherwise. */
  public BooleanProperty onShow() {
    return onShow;
  }

  private void update() {
    if (!onShow.get()) {
      return;
    }
    Optional<Arrangement> level = document.arrangement();
    List<Rule> rules = level.map(RuleEdits::own).orElse(List.of());
    order = rules.stream().map(Rule::id).toList();
    title.setText(
        level
            .map(
                each ->
                    Words.label(each.getClass())
                        + " "
                        + Words.quoted(each.name())
                        + (rules.size() > 1
                            ? ": " + rules.size() + " rules, run from top to bottom"
                            : ""))
            .orElse(""));
    entries.keySet().retainAll(new HashSet<>(order));
    List<Node> shown = new ArrayList<>();
    for (int i = 0; i < rules.size(); i++) {
      Rule rule = rules.get(i);
      RuleSummary summary = RuleSummary.of(rule, document.project());
      if (summary.mentions(search.getText()) || document.selection().contains(rule.id())) {
        Entry entry = entries.computeIfAbsent(rule.id(), Entry::new);
        entry.show(rule, summary, i);
        shown.add(entry);
      }
    }
    empty.setText(
        rules.isEmpty()
            ? "There are no rules here yet. A rule says: when something happens, if these things are so, do these things. Press Add rule."
            : "No rule mentions that.");
    if (shown.isEmpty()) {
      shown.add(empty);
    }
    if (!shown.equals(list.getChildren())) {
      list.getChildren().setAll(shown);
    }
  }

  /** Scrolls as little as it can. An entry that is taller than the view only has to fill it. */
  private void bringIntoView(Node entry) {
    scroller.applyCss();
    scroller.layout();
    double view = scroller.getViewportBounds().getHeight();
    double slack = list.getHeight() - view;
    if (slack > 0) {
      double topAtTop = entry.getBoundsInParent().getMinY() - MARGIN;
      double footAtFoot = entry.getBoundsInParent().getMaxY() + MARGIN - view;
      scroller.setVvalue(
          Numbers.clamp(
                  scroller.getVvalue() * slack,
                  Math.min(topAtTop, footAtFoot),
                  Math.max(topAtTop, footAtFoot))
              / slack);
    }
  }

  /** One rule: its words, or while it alone is selected, its editor. */
  private final class Entry extends VBox {
    private final Id id;
    private final Label number = Controls.styled(new Label(), "rule-number");
    private final Label name = Controls.styled(new Label(), "heading");
    private final Label notes = Controls.styled(new Label(), Styles.TEXT_MUTED);
    private final Label alert =
        Controls.styled(
            Controls.unshortened(new Label("", new FontIcon(MaterialDesignA.ALERT))),
            Styles.WARNING);
    private final Button up =
        Controls.iconButton(MaterialDesignA.ARROW_UP, "Run it earlier", () -> move(-1));
    private final Button down =
        Controls.iconButton(MaterialDesignA.ARROW_DOWN, "Run it later", () -> move(1));
    private final HBox buttons;
    private @Nullable RuleSummary summarised;
    private @Nullable RuleCard card;

    Entry(Id id) {
      this.id = id;
      buttons =
          Controls.row(
              up,
              down,
              Controls.iconButton(
                  MaterialDesignC.CONTENT_COPY, "Duplicate the rule", this::duplicate),
              Controls.iconButton(
                  MaterialDesignD.DELETE_OUTLINE,
                  "Delete the rule",
                  () ->
                      workbench.delete(document.project().find(id, Rule.class).stream().toList())));
      Controls.styled(this, "form", "part", "rule")
          .getChildren()
          .addAll(
              Controls.row(number, name, notes, alert, Controls.spring(), buttons), new Region());
      setFocusTraversable(true);
      heightProperty()
          .addListener(
              (property, was, now) -> {
                if (card != null) {
                  Platform.runLater(() -> bringIntoView(this));
                }
              });
      setOnMouseClicked(
          event -> {
            if (card == null) {
              requestFocus();
              document.select(
                  event.isShortcutDown() ? Lists.plus(document.selection(), id) : List.of(id));
            }
          });
      setOnKeyPressed(
          event -> {
            if (card == null && event.getCode() == KeyCode.ENTER) {
              document.select(id);
            }
          });
    }

    void show(Rule rule, RuleSummary summary, int index) {
      boolean open = document.selection().equals(List.of(id));
      int wrong = RuleCard.about(id, problems).size();
      number.setText(String.valueOf(index + 1));
      name.setText(summary.name());
      notes.setText(summary.notes());
      alert.setText(Words.count(wrong, "problem"));
      Controls.show(alert, wrong > 0 && !open);
      buttons.setVisible(open);
      up.setDisable(index == 0);
      down.setDisable(index == order.size() - 1);
      pseudoClassStateChanged(CHOSEN, document.selection().contains(id));
      if (open && card != null) {
        card.refresh();
      } else if (open) {
        card = new RuleCard(workbench, rule, problems, false);
        summarised = null;
        getChildren().set(1, card);
      } else if (!summary.equals(summarised)) {
        card = null;
        summarised = summary;
        getChildren().set(1, summary.lines());
      }
    }

    private void move(int by) {
      Id place = order.get(order.indexOf(id) + by);
      document.edit(
          "Reorder rules",
          project ->
              project.with(RuleEdits.moved(document.arrangement().orElseThrow(), id, place)));
      bringIntoView(this);
    }

    private void duplicate() {
      Arrangement level = document.arrangement().orElseThrow();
      Arrangement copy =
          ObjectEdits.copies(
              new Level().withRules(document.project().find(id, Rule.class).stream().toList()),
              level);
      document.edit(
          "Duplicate",
          project -> project.with(ObjectEdits.add(level, copy)),
          List.of(copy.rules().get(0).id()));
    }
  }
}
