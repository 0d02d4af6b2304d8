package dev.deckle.studio.inspector;

import static java.util.Objects.requireNonNullElseGet;

import dev.deckle.shared.expression.Builtin;
import dev.deckle.shared.expression.Option;
import dev.deckle.shared.expression.Spelling;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.edit.Completion;
import dev.deckle.studio.edit.Names;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Offer;
import dev.deckle.studio.ui.OfferList;
import dev.deckle.studio.ui.TextBox;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.stage.Popup;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** A field for an expression. While it is typed in, it suggests names and says what is wrong. */
public final class ExpressionBox extends TextBox {
  private static final PseudoClass WRONG = PseudoClass.getPseudoClass("wrong");
  private static final double NARROWEST = 44;
  private static final double WIDEST = 520;

  private final Slot slot;
  private final Popup popup = new Popup();
  private final OfferList offers = new OfferList(popup::hide);
  private final Label verdict = Controls.styled(Controls.note(""), "verdict");
  private final Text ruler = new Text();

  /** Gathered once for each spell of typing. */
  private @Nullable Completion completion;

  public ExpressionBox(Slot slot) {
    super(typed -> slot.write(completion(slot).bind(typed)));
    this.slot = slot;
    Controls.styled(this, "expression");

    verdict.maxWidthProperty().bind(offers.prefWidthProperty());
    popup.getContent().add(Controls.styled(new VBox(verdict, offers), "drop"));
    popup.getScene().addEventFilter(KeyEvent.KEY_PRESSED, offers::press);
    focusedProperty()
        .addListener(
            (property, was, focused) -> {
              completion = null;
              if (focused) {
                selectSoon();
                Platform.runLater(() -> suggest(""));
              } else {
                popup.hide();
                refresh();
              }
            });
    sceneProperty().addListener(left -> popup.hide());
    textProperty()
        .addListener(
            changed -> {
              requestLayout();
              // The caret moves after the text does.
              Platform.runLater(() -> suggest(getText(0, getCaretPosition())));
            });
  }

  public void refresh() {
    setPromptText(
        slot.holder().orElse(null) instanceof Variable variable
            ? unset(variable)
            : slot.field().label().toLowerCase(Locale.ROOT));
    Optional<Expression> value =
        slot.values().stream().allMatch(Optional::isEmpty)
            ? Optional.of(Expression.EMPTY)
            : slot.shared(Expression.class);
    show(
        value
            .map(expression -> Spelling.shown(expression, slot.workbench().project()))
            .orElse(ValueEditors.MIXED));
    pseudoClassStateChanged(
        WRONG, value.flatMap(new Completion(List.of(), slot::check)::mistake).isPresent());
  }

  @Override
  protected double computePrefWidth(double height) {
    ruler.setFont(getFont());
    ruler.setText(getText().isEmpty() ? getPromptText() : getText());
    return Numbers.clamp(
        ruler.getLayoutBounds().getWidth() + snappedLeftInset() + snappedRightInset() + 8,
        NARROWEST,
        WIDEST);
  }

  /** What a variable starts at where nothing is typed. */
  private static String unset(Variable variable) {
    return switch (variable.holds()) {
      case NUMBER -> "0";
      case YES_OR_NO -> "no";
      case CHOICE -> variable.options().stream().map(Option::name).findFirst().orElse("");
      case STRING, OBJECT -> "nothing";
    };
  }

  private static Completion completion(Slot slot) {
    return Completion.in(slot.workbench().project(), slot.subject(), slot::check);
  }

  private void suggest(String before) {
    if (!isFocused() || getScene() == null) {
      return;
    }
    Completion help = requireNonNullElseGet(completion, () -> completion(slot));
    completion = help;
    Optional<String> mistake = help.mistake(help.bind(getText()));
    List<Completion.Suggestion> suggestions = help.after(before);
    List<Offer> found =
        new ArrayList<>(suggestions.stream().map(each -> offer(each, before, help)).toList());
    Optional<String> name = before.isBlank() ? Optional.of("") : help.newName(before);
    if (!slot.isSettledBeforePlay()) {
      // In the whole list it comes straight after the variables, where it can be seen.
      int place =
          before.isBlank()
              ? (int)
                  suggestions.stream()
                      .filter(
                          each ->
                              each.meaning() instanceof Variable
                                  || each.meaning() instanceof Option)
                      .count()
              : found.size();
      name.ifPresent(wanted -> found.add(place, maker(wanted)));
    }
    offers.show(found);
    // Enter must keep what is already right, and never make a variable unasked.
    if (mistake.isPresent()
        && !before.isBlank()
        && !suggestions.isEmpty()
        && !suggestions.get(0).isTypedIn(before)) {
      offers.highlight(0);
    }
    verdict.setText(
        getText().isBlank() || offers.getSelectionModel().getSelectedItem() != null
            ? ""
            : mistake.orElse(""));
    pseudoClassStateChanged(WRONG, mistake.isPresent());
    Controls.show(verdict, !verdict.getText().isEmpty());
    Controls.show(offers, !found.isEmpty());
    if (verdict.isVisible() || offers.isVisible()) {
      Controls.drop(popup, this);
    } else {
      popup.hide();
    }
  }

  private Offer offer(Completion.Suggestion suggestion, String before, Completion help) {
    Object meaning = suggestion.meaning();
    return new Offer(
        meaning instanceof Builtin builtin ? builtin.signature() : suggestion.text(),
        meaning instanceof Named named
            ? PickEditors.about(named, slot.workbench().project())
            : Words.doc((Enum<?>) meaning),
        meaning instanceof Named ? Icons.of(meaning) : MaterialDesignF.FUNCTION_VARIANT,
        () -> {
          if (before.isBlank()) {
            clear();
          }
          replaceText(
              Math.min(suggestion.from(), getLength()), getCaretPosition(), suggestion.text());
          // A whole value that was picked from the list needs no Enter.
          if (before.isBlank() && help.mistake(help.bind(getText())).isEmpty()) {
            getParent().requestFocus();
          }
        });
  }

  private Offer maker(String name) {
    return new Offer(
        PickEditors.makerLabel(Variable.class, name),
        "",
        MaterialDesignP.PLUS,
        () -> {
          commit();
          getParent().requestFocus();
          new Declaring(slot.workbench())
              .ask(
                  new Variable(),
                  name,
                  (project, made) ->
                      slot.edit(
                              old ->
                                  old instanceof Expression typed && !name.isEmpty()
                                      ? Spelling.takingUp(typed, Names.renamed(made, name))
                                      : Expression.of(made))
                          .apply(project));
        });
  }
}
